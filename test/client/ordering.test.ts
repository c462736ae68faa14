import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { crowd, tokenFor } from "../support/api.ts";
import {
  aClient,
  answerPending,
  aStorage,
  codeOf,
  loseAnswer,
  loseRequest,
  refuseWith,
} from "../support/clients.ts";
import { numbersStored } from "../support/shoppers.ts";
import { anAddress, buy } from "../support/shorthand.ts";
import { patient } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, nodes, stop } = await startStack(patient, tap.wrap);
afterAll(stop);
afterEach(() => vi.restoreAllMocks());

const [one, two] = [buy(["a", 1]), buy(["a", 2])];
// With no limit per person, only the client stands between a repeat and a second order.
const aSale = (terms) => api.sale({ perUserLimit: null, ...terms });
const aShopper = (options) => aClient(nodes[0], { token: tokenFor("ann"), ...options });

const { now } = Date;

function moveDeviceClock(ms) {
  vi.spyOn(Date, "now").mockImplementation(() => now() + ms);
}

describe("taps", () => {
  test("on a hammered button send one request, and a later one is a new order", async () => {
    const id = await aSale();
    const { client, wire } = aShopper();

    const results = await crowd(20, () => client.placeOrder(id, buy(["a", 1])));

    expect(results).toEqual(Array(20).fill({ ok: true, data: results[0].data }));
    expect(wire.requests).toHaveLength(1);
    await client.placeOrder(id, one);
    expect(await numbersStored(api, id)).toHaveLength(2);
  });

  test("join the order that they repeat, even with another in between", async () => {
    const id = await aSale();
    const { client } = aShopper();

    const [first, , repeat] = await Promise.all(
      [one, two, one].map((body) => client.placeOrder(id, body)),
    );

    expect(repeat).toBe(first);
    expect(await numbersStored(api, id)).toHaveLength(1);
  });

  test("for two different orders at once buy only one", async () => {
    const id = await aSale();
    const { client } = aShopper();

    const results = await Promise.all([one, two].map((body) => client.placeOrder(id, body)));

    expect(results.map(codeOf).sort()).toEqual(["key_reused", "ok"]);
  });

  test("in two campaigns are two orders", async () => {
    const ids = [await aSale(), await aSale()];
    const { client } = aShopper();

    const results = await Promise.all(ids.map((id) => client.placeOrder(id, one)));

    expect(results.map(({ data }) => data.campaignId)).toEqual(ids);
  });
});

test("an order that is in line says so to each tap, and resolves by itself", async () => {
  const id = await aSale();
  const { client, wire } = aShopper({ token: tokenFor("waiting") });
  const stall = tap.hold((statement) => mentions(statement, "waiting"));
  const listeners = [vi.fn(stall.release), vi.fn()];

  const [result] = await Promise.all(
    listeners.map((onWait) => client.placeOrder(id, one, { onWait })),
  );

  expect(await numbersStored(api, id)).toEqual([result.data.no]);
  expect(new Set(wire.keys()).size).toBe(1);
  for (const { mock } of listeners) {
    expect(mock.calls[0][0].reason).toBe("pending");
    expect(mock.calls[0][0].ms).toBeGreaterThanOrEqual(1000);
  }
});

test("after two minutes in line it is pending, and placing it again goes on waiting", async () => {
  const id = await aSale();
  const { client, wire } = aShopper();
  wire.next(answerPending, answerPending);

  const result = await client.placeOrder(id, one, { onWait: () => moveDeviceClock(121_000) });

  vi.restoreAllMocks();
  expect(codeOf(result)).toBe("pending");
  expect(codeOf(await client.placeOrder(id, client.unansweredOrder(id)))).toBe("ok");
  expect(new Set(wire.keys()).size).toBe(1);
});

test("a lost answer is asked for again under the same key, after growing waits", async () => {
  const id = await aSale();
  const { client, wire } = aShopper();
  const waits = [];
  wire.next(loseAnswer, refuseWith(503, "busy"));

  const { data } = await client.placeOrder(id, one, { onWait: (wait) => waits.push(wait) });

  expect(await numbersStored(api, id)).toEqual([data.no]);
  expect(waits).toMatchObject([{ reason: "unreachable" }, { reason: "busy" }]);
  expect(waits[1].ms).toBeGreaterThan(waits[0].ms);
});

test("a crowd that is told to wait comes back at different times, and none early", async () => {
  const id = await aSale();
  const waits = [];

  await crowd(5, () => {
    const { client, wire } = aShopper();
    wire.next(refuseWith(429, "rate_limited", 1));
    return client.placeOrder(id, one, { onWait: ({ ms }) => waits.push(ms) });
  });

  expect(new Set(waits).size).toBeGreaterThan(2);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(1000);
});

describe("after a reload with an order unanswered", () => {
  const body = { ...one, address: anAddress };

  async function aReload(fault = loseAnswer) {
    const [id, storage] = [await aSale(), aStorage()];
    const before = aShopper({ storage, retries: 0 });
    before.wire.next(fault);
    expect(codeOf(await before.client.placeOrder(id, body))).toBe("unreachable");
    return { id, storage, ...aShopper({ storage, retries: 0 }) };
  }

  test("placing it again gets the same order, and the address is forgotten", async () => {
    const { id, client, storage } = await aReload();
    expect(client.unansweredOrder(id)).toEqual(body);

    const { data } = await client.placeOrder(id, client.unansweredOrder(id));

    expect(await numbersStored(api, id)).toEqual([data.no]);
    expect([...storage.entries.values()]).toEqual([client.deviceId]);
  });

  test.each([
    ["got in", loseAnswer, "key_reused"],
    ["never arrived", loseRequest, "ok"],
  ])("and it %s, a different order leaves one in all", async (_, fault, code) => {
    const { id, client } = await aReload(fault);

    expect(codeOf(await client.placeOrder(id, two))).toBe(code);

    expect(await numbersStored(api, id)).toHaveLength(1);
    expect(client.unansweredOrder(id)).toBeUndefined();
  });

  test.each([
    [429, "rate_limited"],
    [401, "unauthenticated"],
  ])("being turned away with %i does not lose its key", async (status, code) => {
    const { id, client, wire } = await aReload();
    wire.next(refuseWith(status, code));
    expect(codeOf(await client.placeOrder(id, body))).toBe(code);
    client.setToken(tokenFor("ann"));

    const { data } = await client.placeOrder(id, body);

    expect(await numbersStored(api, id)).toEqual([data.no]);
  });

  test("someone else on the device does not see it", async () => {
    const { id, storage } = await aReload();

    expect(
      aShopper({ storage, token: tokenFor("bob") }).client.unansweredOrder(id),
    ).toBeUndefined();
  });

  test("it is forgotten after ten minutes, and wiped at the next load", async () => {
    const { id, client, storage } = await aReload();
    moveDeviceClock(601_000);

    expect(client.unansweredOrder(id)).toBeUndefined();
    aShopper({ storage });
    expect([...storage.entries.values()]).toEqual([client.deviceId]);
  });
});

test.each([
  ["sold out", refuseWith(410, "sold_out")],
  ["turned away at its first try", refuseWith(429, "rate_limited", 60)],
])("an order that was %s is not left unanswered", async (_, fault) => {
  const id = await aSale();
  const { client, wire } = aShopper();
  wire.next(fault);

  expect((await client.placeOrder(id, one)).ok).toBe(false);

  expect(client.unansweredOrder(id)).toBeUndefined();
});

test("a key of the caller's own is sent as it is, and nothing is remembered", async () => {
  const id = await aSale();
  const { client, wire } = aShopper({ retries: 0 });
  wire.next(loseAnswer);

  await client.placeOrder(id, one, { key: "tap-1" });

  expect(wire.keys()).toEqual(["tap-1"]);
  expect(client.unansweredOrder(id)).toBeUndefined();
});
