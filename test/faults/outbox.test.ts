import { expect, onTestFinished, test } from "vitest";
import { Outbox } from "../../src/engine/outbox/outbox.ts";
import { addJobs } from "../../src/store/outbox.ts";
import { Api, crowd } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { siteForTest, stackForTest } from "../support/sites.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

test("after kill -9, events that were being sent or waiting arrive under the same ids", async () => {
  const site = await siteForTest();
  const doomed = await spawnNode({ ...site.given, ...allowLoopback });
  const api = new Api(doomed.url);
  const receiver = await addReceiver(api);
  onTestFinished(receiver.stop);
  receiver.reply = () => new Promise(() => {});
  const id = await api.sale({ stock: 40 });
  const orders = await crowd(40, async (index) => (await api.order(id, `user-${index}`)).body);
  await expect.poll(() => receiver.requests.length).toBe(16);
  doomed.child.kill("SIGKILL");
  await doomed.ended;
  const cutOff = receiver.ids();
  receiver.requests.length = 0;
  receiver.reply = () => [200];

  const afterTheLease = (dialect) => ({
    ...dialect,
    now: async (connection) => (await dialect.now(connection)) + 31_000,
  });
  api.urls = [(await site.startNode(allowLoopback, afterTheLease)).url];

  await receiver.drained();
  expect(
    receiver
      .events()
      .map(({ data }) => data.no)
      .sort(),
  ).toEqual(orders.map(({ no }) => no).sort());
  expect(receiver.ids()).toEqual(expect.arrayContaining(cutOff));
  expect(receiver.requests.every((request) => isSignedWith(receiver.secret, request))).toBe(true);
});

test("an order whose event cannot be written is not placed", async () => {
  const tap = new SqlTap();
  const { api } = await stackForTest(allowLoopback, tap.wrap);
  const receiver = await addReceiver(api, {}, onTestFinished);
  const id = await api.sale();
  const recover = tap.intercept(({ sql, parameters }, send) =>
    sql === "insert into outbox" && parameters.length > 0 ? Promise.reject(outage()) : send(),
  );

  expect((await api.orderOnce(id, "ann", { key: "once" })).status).not.toBe(201);
  expect(await api.all(`/campaigns/${id}/orders`)).toEqual([]);

  recover();
  await expect.poll(async () => (await api.order(id, "ann", { key: "once" })).status).toBe(201);
  await receiver.drained();
  expect(receiver.types()).toEqual(["order.held"]);
});

test("a delivery is not repeated because its result could not be saved at once", async () => {
  const tap = new SqlTap();
  const { api } = await stackForTest(allowLoopback, tap.wrap);
  const receiver = await addReceiver(api, {}, onTestFinished);
  const recover = tap.intercept(({ sql }, send) => {
    if (!/^update .outbox. set .status/.test(sql)) return send();
    recover();
    throw outage();
  });

  await receiver.sendTest();

  await expect.poll(receiver.log, { timeout: 45_000 }).toMatchObject([{ status: "done" }]);
  expect(receiver.requests).toHaveLength(1);
});

test("each failure halves the jobs that a lane runs at once, and each success adds one back", async () => {
  const { engine, log } = await (await siteForTest()).startNode();
  const { store, clock } = engine;
  const running = [];
  const run = () => new Promise((resolve, reject) => running.push({ resolve, reject }));
  const lane = { name: "limited", concurrency: 8, run };
  const outbox = new Outbox({ store, clock, log, listLanes: async () => [lane] });
  onTestFinished(() => outbox.stop());
  const jobs = Array(60).fill({ lane: lane.name, subject: "any", payload: {}, dueAt: 0 });
  await store.sideTransaction((session) => addJobs(session, clock.now(), jobs));

  /** Ends every running job, the last few in failure, and gives how many are started next. */
  async function widthAfter({ failures }) {
    const ending = running.splice(0);
    const failing = ending.splice(ending.length - failures);
    for (const { resolve } of ending) resolve({ status: "done" });
    for (const { reject } of failing) reject(new Error("Too many requests"));
    await expect.poll(() => running.length).toBeGreaterThan(0);
    return running.length;
  }
  await outbox.poll();
  await expect.poll(() => running.length).toBe(8);

  const widths = [];
  for (const failures of [1, 4, 0, 0, 0, 0]) widths.push(await widthAfter({ failures }));

  expect(widths).toEqual([4, 1, 2, 4, 8, 8]);
});
