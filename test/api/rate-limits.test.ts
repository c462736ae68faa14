import { afterAll, describe, expect, test } from "vitest";
import { crowd, noRateLimits, tally, verdict } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const [direct, proxied] = await Promise.all([
  startStack(),
  startStack({ trustProxy: "127.0.0.1, 10.0.0.0/8" }),
]);
afterAll(() => Promise.all([direct.stop(), proxied.stop()]));

const limited = "429 rate_limited";

/** Sends a burst, and checks that it got the rate's worth: at most twice that, plus its time. */
async function expectHeldTo(perSecond, count, call) {
  const startedAt = performance.now();
  const answers = await crowd(count, call);
  const seconds = Math.floor((performance.now() - startedAt) / 1000);

  const admitted = answers.filter((answer) => verdict(answer) !== limited).length;
  expect(admitted).toBeGreaterThanOrEqual(perSecond);
  expect(admitted).toBeLessThanOrEqual(perSecond * (2 + seconds));
  return answers;
}

describe("by default", () => {
  const { api } = direct;

  test("a shopper gets 5 requests a second, and is told when to come back", async () => {
    const id = await api.sale({ rateLimits: undefined, perUserLimit: null, stock: 100 });

    const answers = await expectHeldTo(5, 60, () => api.orderOnce(id, "ann"));

    const refused = answers.filter(({ status }) => status === 429);
    expect(refused[0].headers["retry-after"]).toBe("1");
    await expect.poll(() => api.stock(id)).toMatchObject({ held: 60 - refused.length });
    expect(verdict(await api.order(id, "bob"))).toBe("201");
    await expect.poll(async () => verdict(await api.order(id, "ann"))).toBe("201");
  });

  test("an address gets 200 requests a second, sold out or not", async () => {
    const id = await api.sale({ rateLimits: undefined, stock: 0 });

    await expectHeldTo(200, 900, (index) => api.orderOnce(id, `shopper-${index}`));
  });
});

test("one shopper's flood uses up neither their address nor another campaign", async () => {
  const { api } = direct;
  const rateLimits = { userPerSecond: 1, ipPerSecond: 10 };
  const [id, other] = [await api.sale({ rateLimits }), await api.sale({ rateLimits })];

  await expectHeldTo(1, 40, () => api.orderOnce(id, "ann"));

  expect(verdict(await api.orderOnce(id, "bob"))).not.toBe(limited);
  expect(verdict(await api.orderOnce(other, "ann"))).not.toBe(limited);
});

describe("the address that is counted", () => {
  async function burstFrom({ api }, forwardedFor) {
    const id = await api.sale({ stock: 0, rateLimits: { ...noRateLimits, ipPerSecond: 2 } });
    return (index) =>
      api.orderOnce(id, `shopper-${index}`, {
        headers: { "x-forwarded-for": forwardedFor(index) },
      });
  }

  test("is the connection's, when no proxy is trusted", async () => {
    await expectHeldTo(2, 30, await burstFrom(direct, (index) => `192.0.2.${index}`));
  });

  test.each([
    ["IPv4 addresses", (index) => `192.0.2.${index}`],
    ["IPv4 addresses written as IPv6", (index) => `::ffff:192.0.2.${index}`],
    ["IPv6 networks", (index) => `2001:db8:0:${index}::1`],
    ["clients behind a second proxy", (index) => `192.0.2.${index}, 10.1.2.3`],
  ])("tells apart %s that a trusted proxy forwards", async (_, forwardedFor) => {
    const answers = await crowd(30, await burstFrom(proxied, forwardedFor));

    expect(tally(answers)).toEqual({ "410 sold_out": 30 });
  });

  test.each([
    ["a whole IPv6 /64", (index) => `2001:db8:0:1:${index}::${index}`],
    ["every port of a client", (index) => `192.0.2.1:${5000 + index}`],
    ["a client that writes its own header", (index) => `198.51.100.${index}, 192.0.2.1`],
    ["whatever is not an address", (index) => `nonsense-${index}`],
  ])("is one for %s", async (_, forwardedFor) => {
    await expectHeldTo(2, 30, await burstFrom(proxied, forwardedFor));
  });
});
