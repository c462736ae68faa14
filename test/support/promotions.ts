import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { secrets, signToken } from "./api.ts";

/** A call that carries an idempotency key, resent after a 202 as a client must. */
async function keyed(api, path, userId, { key = randomUUID(), name, body } = {}) {
  const token = signToken({ sub: userId, name, exp: Math.floor(Date.now() / 1000) + 3600 });
  for (let attempt = 1; ; attempt++) {
    const answer = await api.send("POST", path, {
      token,
      body,
      headers: { "idempotency-key": key },
    });
    if (answer.status !== 202 || attempt === 20) return answer;
  }
}

/** Item "a" goes from 1000 to 400 in three cuts, unless told otherwise. */
export function offerTerms({ item, ...terms } = {}) {
  const items = [
    { key: "a", name: "A", price: 1000, floorPrice: 400, cuts: 3, stock: 10, ...item },
  ];
  return { kind: "bargain", items, ...terms };
}

export function bargainSteps(api) {
  return {
    offer: (terms) => api.sale(offerTerms(terms)),
    start: (id, userId, options) =>
      keyed(api, `/v1/campaigns/${id}/bargains`, userId, { body: { item: "a" }, ...options }),
    help: (bargain, userId, options) =>
      keyed(api, `/v1/bargains/${bargain.id}/helps`, userId, options),
    buy: (bargain, userId) => api.shopper(userId, "POST", `/v1/bargains/${bargain.id}/buy`),
    look: async (bargain) => (await api.send("GET", `/v1/bargains/${bargain.id}`)).body,
  };
}

export const prize = (key, oddsPpm, more) => ({
  key,
  name: key,
  price: 100,
  stock: 10,
  oddsPpm,
  ...more,
});

export const codePrize = (key, oddsPpm) => prize(key, oddsPpm, { stock: 0, delivery: "code" });

export function importSheet(api, id, what, rawBody) {
  const path = `/v1/admin/campaigns/${id}/import/${what}`;
  return api.send("POST", path, { token: secrets.adminKey, rawBody });
}

/** Every draw wins "a", and chances have no limit, unless told otherwise. */
export function drawTerms({ rules = { chancesPerDay: null }, ...terms } = {}) {
  return { kind: "draw", items: [prize("a", 1_000_000)], rules, ...terms };
}

export function drawSteps(api) {
  return {
    lottery: (terms) => api.sale(drawTerms(terms)),
    /** Every draw wins the next of these codes. */
    async lotteryOfCodes(codes, terms) {
      const id = await api.sale(drawTerms({ items: [codePrize("a", 1_000_000)], ...terms }));
      const { body } = await importSheet(api, id, "codes", ["code", ...codes].join("\n"));
      expect(body).toMatchObject({ imported: codes.length });
      return id;
    },
    codeOf: ({ userId, orderNo }) => api.shopper(userId, "GET", `/v1/orders/${orderNo}/code`),
    give: (id, userId, more) =>
      api.admin("POST", `/campaigns/${id}/gifts`, {
        userId,
        item: "a",
        reference: randomUUID(),
        reason: "Amends",
        ...more,
      }),
    draw: (id, userId, options) => keyed(api, `/v1/campaigns/${id}/draws`, userId, options),
    grant: (id, userId, chances, reference = randomUUID()) =>
      api.admin("POST", `/campaigns/${id}/chances`, { userId, chances, reference }),
    odds: async (id) => (await api.admin("GET", `/campaigns/${id}/odds`)).body,
  };
}
