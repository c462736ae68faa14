import { afterAll, expect, test } from "vitest";
import { tokenFor, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { best, ticketingSteps } from "../support/performances.ts";
import { offerTerms } from "../support/promotions.ts";

const { api, advance, sql, stop } = await startStackWithMovableTime();
afterAll(stop);

const start = (id, userId) =>
  api.send("POST", `/v1/campaigns/${id}/bargains`, {
    token: tokenFor(userId),
    headers: { "idempotency-key": crypto.randomUUID() },
    body: { item: "a" },
  });
const anOffer = (rules) => api.sale({ ...offerTerms(), rules: { bargainsPerUser: 100, ...rules } });

test.each([
  ["a sale", async () => [await api.sale(), (id, userId) => api.order(id, userId)]],
  [
    "a performance",
    async () => [
      await ticketingSteps(api).performance(),
      (id, userId) => api.order(id, userId, best(2)),
    ],
  ],
  ["an offer that reserves stock", async () => [await anOffer({ reserveStock: true }), start]],
  [
    "an offer that can be bought early",
    async () => {
      const id = await anOffer({ buyEarly: true });
      const bargains = { ann: await start(id, "ann"), bob: await start(id, "bob") };
      const buy = (_id, userId) =>
        api.shopper(userId, "POST", `/v1/bargains/${bargains[userId].body.id}/buy`, {});
      return [id, buy];
    },
  ],
])("in %s, by default, the fourth hold waits and is told until when", async (_, setUp) => {
  const [id, hold] = await setUp();
  for (let time = 0; time < 3; time++) {
    const { body } = await hold(id, "ann");
    const cancelled = await api.shopper(
      "ann",
      "POST",
      `/v1/orders/${body.no ?? body.orderNo}/cancel`,
    );
    expect(verdict(cancelled)).toBe("200");
  }

  const refused = await hold(id, "ann");

  expect(refused).toMatchObject({
    status: 403,
    body: { code: "not_eligible", why: "unpaid_holds", until: expect.any(String) },
  });
  expect((await hold(id, "bob")).status).toBeLessThan(300);
  await advance({ seconds: 301 });
  await expect.poll(async () => (await hold(id, "ann")).status).toBeLessThan(300);
  await api.expectCleanAudit(id);
});

test("a copy of a campaign that was stored without the rule has it", async () => {
  const id = await api.sale();
  await sql(`update campaigns set rules = '{}' where id = '${id}'`);

  const { body } = await api.admin("POST", `/campaigns/${id}/copy`, {});

  expect(body.rules).toEqual({ unpaidHolds: 3 });
});
