import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { RushgateClient } from "../../src/client/index.ts";
import { sleep } from "../../src/client/platform.ts";
import { crowd, tokenFor } from "../support/api.ts";
import { aClient, codeOf, loseAnswer, refuseWith } from "../support/clients.ts";
import { startCouriers } from "../support/mock-servers.ts";
import { buy } from "../support/shorthand.ts";
import { patient } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";

vi.mock("../../src/client/platform.ts", async (original) => ({
  ...(await original()),
  sleep: vi.fn(async () => {}),
}));

const couriers = await startCouriers();
const { api, nodes, stop } = await startStack({
  ...patient,
  ...couriers.settings,
  challengeWork: "20",
});
afterAll(() => Promise.all([stop(), couriers.stop()]));
afterEach(() => {
  vi.restoreAllMocks();
  sleep.mockReset();
});

const one = buy(["a", 1]);
const limited = refuseWith(429, "rate_limited", 1);
const letThrough = (send) => send();

/** A crowd shares the tests' pool of connections. */
async function transport({ method, url, headers, body }) {
  const answer = await api.send(method, new URL(url).pathname, { headers, rawBody: body });
  return { ...answer, body: JSON.stringify(answer.body) };
}

/** Each person acts through a client of their own. Once all are waiting, a second passes at once. */
async function outcomesOf(people, act) {
  const now = performance.now.bind(performance);
  let [aheadMs, active, sleepers] = [0, people, []];
  vi.spyOn(performance, "now").mockImplementation(() => now() + aheadMs);
  function passTime() {
    if (sleepers.length < active) return;
    aheadMs += 1000;
    for (const wake of sleepers.splice(0)) wake();
  }
  sleep.mockImplementation(async (ms) => {
    if (ms > 0) await new Promise((wake) => sleepers.push(wake) && passTime());
  });
  const counts = {};
  await crowd(people, async (index) => {
    const client = new RushgateClient({ baseUrl: nodes[0].url, transport });
    const code = codeOf(await act(client, index));
    counts[code] = (counts[code] ?? 0) + 1;
    active--;
    passTime();
  });
  return counts;
}

test.each([
  ["is limited for a moment", limited, "ok"],
  ["finds the server busy", refuseWith(503, "busy", 1), "ok"],
  ["gets no answer", loseAnswer, "unreachable"],
])("a request for a code that %s sends one message", async (name, fault, code) => {
  const { client, wire } = aClient(nodes[0]);
  const to = `${name.replaceAll(" ", "-")}@example.com`;
  wire.next(fault);

  expect(codeOf(await client.post("/v1/sign-in/codes", { body: { to } }))).toBe(code);

  expect(couriers.codesTo(to)).toHaveLength(1);
});

test("2,000 people at one address all get their order under the default limits", async () => {
  const id = await api.sale({ stock: 2000, rateLimits: undefined });

  const outcomes = await outcomesOf(2000, (client, index) => {
    client.setToken(tokenFor(`shopper-${index}`));
    return client.placeOrder(id, one);
  });

  expect(outcomes).toEqual({ ok: 2000 });
  expect(await api.stock(id)).toMatchObject({ available: 0, held: 2000 });
});

test("500 people at one address all get a code and sign in under the default limits", async () => {
  const outcomes = await outcomesOf(500, async (client, index) => {
    const to = `+86138${`${index}`.padStart(8, "0")}`;
    const sent = await client.post("/v1/sign-in/codes", { body: { to } });
    if (!sent.ok) return sent;
    // The answer comes first when the provider is slow.
    const code = await vi.waitUntil(() => couriers.codesTo(to)[0], { timeout: 60_000 });
    return client.post("/v1/sign-in/tokens", { body: { to, code } });
  });

  expect(outcomes).toEqual({ ok: 500 });
});

describe("waiting out a rate limit", () => {
  const aShopper = () => aClient(nodes[0], { token: tokenFor("ann") });

  test("goes on though each turn spends a solution", async () => {
    const id = await api.sale({ challenge: { when: "always" } });
    const { client, wire } = aShopper();
    const turn = [refuseWith(403, "challenge_required"), letThrough, limited];
    wire.next(...Array(6).fill(turn).flat());

    expect(codeOf(await client.placeOrder(id, one))).toBe("ok");

    expect(new Set(wire.keys()).size).toBe(1);
  });

  test("ends after two minutes", async () => {
    const { client, wire } = aShopper();
    const start = Date.now();
    vi.spyOn(Date, "now").mockImplementation(() => start + wire.requests.length * 10_000);
    wire.next(...Array(20).fill(limited));

    expect(codeOf(await client.get("/v1/shop"))).toBe("rate_limited");

    expect(wire.requests).toHaveLength(13);
  });

  test("ends when the shopper leaves, with nothing ordered", async () => {
    const id = await api.sale();
    const { client, wire } = aShopper();
    const leaving = new AbortController();
    wire.next(limited);

    const options = { signal: leaving.signal, onWait: () => leaving.abort() };
    expect(codeOf(await client.placeOrder(id, one, options))).toBe("rate_limited");

    expect(wire.requests).toHaveLength(1);
    expect(client.unansweredOrder(id)).toBeUndefined();
  });
});
