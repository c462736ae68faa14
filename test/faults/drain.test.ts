import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Api, crowd, tally, tokenFor } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { expectStoredAsTold, numbersStored, stream } from "../support/shoppers.ts";
import { patient, siteForTest } from "../support/sites.ts";
import { beginsWrite, SqlTap } from "../support/sql-tap.ts";

/** Resolves once the node has begun the request. Calling the result sends the body. */
async function beginOrder(url, id, userId) {
  const sending = request(`${url}/v1/campaigns/${id}/orders`, {
    method: "POST",
    agent: false,
    headers: {
      authorization: `Bearer ${tokenFor(userId)}`,
      "idempotency-key": userId,
      "content-type": "application/json",
      expect: "100-continue",
    },
  });
  await once(sending, "continue");
  return async () => {
    sending.end(JSON.stringify({ lines: [{ item: "a", quantity: 1 }] }));
    const [response] = await once(sending, "response");
    return { status: response.statusCode, body: await json(response) };
  };
}

test("on SIGTERM a node closes its door, answers the requests in flight and exits with 0", async () => {
  const site = await siteForTest();
  const node = await spawnNode(site.given);
  const api = new Api(node.url);
  const id = await api.sale({ stock: 100 });
  const inFlight = await crowd(20, (index) => beginOrder(node.url, id, `shopper-${index}`));

  node.child.kill("SIGTERM");

  const knock = () => api.send("GET", "/healthz").catch((error) => error.code);
  await expect.poll(knock).toBe("ECONNREFUSED");
  const answers = await Promise.all(inFlight.map((finish) => finish()));
  expect(tally(answers)).toEqual({ 201: 20 });
  expect(await node.ended).toMatchObject({ code: 0, signal: null, stderr: "" });
  await expectStoredAsTold(new Api((await site.startNode()).url), id, answers);
});

test("SIGTERM under a crowd leaves no order whose shopper was not told", async () => {
  const site = await siteForTest();
  const node = await spawnNode(site.given);
  const api = new Api(node.url);
  const id = await api.sale({ stock: 2000 });

  const answers = await stream(1000, 64, (index) => {
    if (index === 300) node.child.kill("SIGTERM");
    return api.order(id, `shopper-${index}`).catch(() => ({ status: "not taken on" }));
  });

  expect(await node.ended).toMatchObject({ code: 0, signal: null });
  expect(tally(answers)[201]).toBeGreaterThan(200);
  expect([201, "not taken on"]).toEqual(
    expect.arrayContaining(answers.map(({ status }) => status)),
  );
  await expectStoredAsTold(new Api((await site.startNode()).url), id, answers);
});

test("a stopping node commits the batch that it has begun before it closes the database", async () => {
  const site = await siteForTest();
  const tap = new SqlTap();
  const node = await site.startNode(patient, tap.wrap);
  const api = new Api(node.url);
  const id = await api.sale();
  const batch = tap.hold(beginsWrite);
  expect((await api.orderOnce(id, "ann")).status).toBe(202);

  const stopping = node.stop();
  await expect.poll(() => api.send("GET", "/healthz").catch(() => "closed")).toBe("closed");
  batch.release();
  await stopping;

  expect(await site.sql("select user_id from orders")).toEqual([{ user_id: "ann" }]);
  expect(await numbersStored(new Api((await site.startNode()).url), id)).toHaveLength(1);
});
