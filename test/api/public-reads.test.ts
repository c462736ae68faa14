import { randomBytes } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

/** Sees each statement with its parameters, and can hold it up. */
let onStatement = (_statement) => {};

const { api, nodes, stop } = await startStack({}, (dialect) => ({
  ...dialect,
  async connect(purpose) {
    const connection = await dialect.connect(purpose);
    return {
      ...connection,
      async query(sql, parameters) {
        await onStatement(`${sql} ${JSON.stringify(parameters)}`);
        return connection.query(sql, parameters);
      },
    };
  },
}));
afterAll(stop);

const oneNode = new Api(nodes[0].url);

async function statementsDuring(work) {
  const statements = [];
  onStatement = (statement) => void statements.push(statement);
  await work();
  onStatement = () => {};
  return statements;
}

describe.each(["/v1/campaigns", "/v1/campaigns/{id}", "/v1/campaigns/{id}/items"])("%s", (path) => {
  const get = (client, id, headers) => client.send("GET", path.replace("{id}", id), { headers });

  test("needs no token, and lets a CDN keep it for a second", async () => {
    const { status, headers } = await get(oneNode, await oneNode.sale());

    expect(status).toBe(200);
    expect(headers["cache-control"]).toBe("public, max-age=1");
    expect(headers["set-cookie"]).toBeUndefined();
  });

  test("answers 304 to its ETag until it changes", async () => {
    const id = await oneNode.sale();
    const { etag } = (await get(oneNode, id)).headers;

    for (const tags of [etag, `W/${etag}`, `"other", ${etag}`]) {
      const answer = await get(oneNode, id, { "if-none-match": tags });
      expect(answer).toMatchObject({ status: 304, body: "", headers: { etag } });
    }

    await oneNode.admin("PATCH", `/campaigns/${id}`, { title: "Renamed" });
    await oneNode.admin("PATCH", `/campaigns/${id}/items/a`, { price: 1 });
    const changed = await get(oneNode, id, { "if-none-match": etag });
    expect(changed.status).toBe(200);
    expect(changed.headers.etag).not.toBe(etag);
  });
});

test("every node gives a campaign the same ETag", async () => {
  const path = `/v1/campaigns/${await api.sale()}`;

  const [first, second] = [await api.send("GET", path), await api.send("GET", path)];

  expect(first.headers.etag).toMatch(/^".+"$/);
  expect(second.headers.etag).toBe(first.headers.etag);
});

test("public counts follow the orders", async () => {
  const id = await api.sale();
  const counts = async () => (await api.send("GET", `/v1/campaigns/${id}/items`)).body.data[0];
  expect(await counts()).toMatchObject({ available: 10 });

  await api.order(id, "ann");

  await expect.poll(counts).toMatchObject({ available: 9 });
});

test("an operator's command is in force on its node once it is answered", async () => {
  const id = await oneNode.draft();
  const look = () => oneNode.send("GET", `/v1/campaigns/${id}`);
  const listed = async () =>
    (await oneNode.send("GET", "/v1/campaigns")).body.data.some((entry) => entry.id === id);
  expect([verdict(await look()), await listed()]).toEqual(["404 not_found", false]);

  await oneNode.admin("POST", `/campaigns/${id}/publish`);
  expect([verdict(await look()), await listed()]).toEqual(["200", true]);
  expect(verdict(await oneNode.order(id, "ann"))).toBe("201");

  await oneNode.admin("PATCH", `/campaigns/${id}/items/a`, { price: 7, stock: 20 });
  expect((await look()).body.items).toMatchObject([{ price: 7, total: 20 }]);

  await oneNode.admin("POST", `/campaigns/${id}/close`);
  expect([(await look()).body.status, await listed()]).toEqual(["closed", false]);
});

test("a crowd of readers costs a few loads a second", async () => {
  const id = await oneNode.sale();
  const startedAt = performance.now();

  const statements = await statementsDuring(async () => {
    const answers = await crowd(400, () => oneNode.send("GET", `/v1/campaigns/${id}`));
    expect(tally(answers)).toEqual({ 200: 400 });
  });

  const seconds = Math.ceil((performance.now() - startedAt) / 1000);
  const loads = statements.filter((sql) => /from .items./.test(sql) && sql.includes(id));
  expect(loads.length).toBeGreaterThan(0);
  expect(loads.length).toBeLessThanOrEqual(4 * seconds);
});

test("readers who come while the cache is being refilled wait for that one load", async () => {
  const id = await oneNode.sale();
  const otherId = await oneNode.sale();
  let [loads, release] = [0, undefined];
  const released = new Promise((resolve) => (release = resolve));
  onStatement = async (sql) => {
    if (!/from .items./.test(sql) || !sql.includes(id)) return;
    loads += 1;
    await released;
  };

  const readers = crowd(50, () => oneNode.send("GET", `/v1/campaigns/${id}/items`));
  await expect.poll(() => loads).toBeGreaterThan(0);
  // These are sent after the readers, so by their answers the readers have arrived too.
  await crowd(50, () => oneNode.send("GET", `/v1/campaigns/${otherId}`));
  const loadsWhileHeld = loads;
  release();

  expect(tally(await readers)).toEqual({ 200: 50 });
  expect(loadsWhileHeld).toBe(1);
});

test("a flood of unknown ids never reaches SQL", async () => {
  const real = await api.sale();
  const unknown = () => `zzzz${randomBytes(32).toString("hex")}`.slice(0, real.length);
  const requests = [
    () => api.send("GET", `/v1/campaigns/${unknown()}`),
    () => api.send("GET", `/v1/campaigns/${unknown()}/items`),
    () => api.orderOnce(unknown(), "ann"),
  ];

  const statements = await statementsDuring(async () => {
    const answers = await crowd(300, (index) => requests[index % 3]());
    expect(tally(answers)).toEqual({ "404 not_found": 300 });
    await api.admin("GET", `/campaigns/${real}`);
  });

  expect(statements.some((sql) => sql.includes(real))).toBe(true);
  expect(statements.filter((sql) => sql.includes("zzzz"))).toEqual([]);
});
