import { createHash, randomUUID } from "node:crypto";
import { expect } from "vitest";
import { tokenFor } from "./api.ts";

/** What shoppers do to pass tickets on. */
export function transferSteps(api) {
  /** Resends after a 202, as a client must. */
  async function keyed(userId, path, body, key = randomUUID()) {
    const headers = { "idempotency-key": key };
    const answer = await api.send("POST", path, { token: tokenFor(userId), headers, body });
    return answer.status === 202 ? keyed(userId, path, body, key) : answer;
  }
  const accept = (userId, { token }, { key, ...body } = {}) =>
    keyed(userId, "/v1/transfers/accept", { token, ...body }, key);
  const tryOffer = (userId, no, tickets, key) =>
    keyed(userId, `/v1/orders/${no}/transfers`, { tickets }, key);

  async function offer(...given) {
    const answer = await tryOffer(...given);
    expect(answer.status, JSON.stringify(answer.body)).toBe(201);
    return answer.body;
  }

  return {
    accept,
    tryOffer,
    offer,
    withdraw: (userId, no, { id }) =>
      api.shopper(userId, "DELETE", `/v1/orders/${no}/transfers/${id}`),
    received: async (userId) =>
      (await api.shopper(userId, "GET", "/v1/tickets/received")).body.data,
    async pass(from, no, tickets, to, more) {
      const answer = await accept(to, await offer(from, no, tickets), more);
      expect(answer.status, JSON.stringify(answer.body)).toBe(201);
      return answer.body.tickets;
    },
  };
}

/** As the API's reference describes it, with none of the product's code. */
export function doorHashOf(campaignId, code) {
  return createHash("sha256").update(`${campaignId} ${code}`).digest("base64url").slice(0, 16);
}
