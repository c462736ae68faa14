import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { tokenFor } from "./api.ts";

/** What shoppers do with ballots, waiting lists and reminders. */
export function listSteps(api) {
  /** For one unit of "a" under a new key, unless told otherwise. It resends after a 202. */
  async function enter(id, userId, { key = randomUUID(), headers, token, ...body } = {}) {
    for (let attempt = 1; ; attempt++) {
      const answer = await api.send("POST", `/v1/campaigns/${id}/entries`, {
        token: token ?? tokenFor(userId),
        headers: { "idempotency-key": key, ...headers },
        body: { item: "a", quantity: 1, ...body },
      });
      if (answer.status !== 202 || attempt === 20) return answer;
    }
  }

  return {
    enter,
    async join(id, userId, options) {
      const answer = await enter(id, userId, options);
      expect(answer.status, JSON.stringify(answer.body)).toBe(201);
      return answer.body;
    },
    /** The person's newest. */
    entryOf: async (id, userId) =>
      (await api.shopper(userId, "GET", `/v1/campaigns/${id}/entries`)).body.data[0],
    withdraw: ({ campaignId, userId, id }) =>
      api.shopper(userId, "DELETE", `/v1/campaigns/${campaignId}/entries/${id}`),
    offerOf: async ({ userId, orderNo }) =>
      (await api.shopper(userId, "GET", `/v1/orders/${orderNo}`)).body,
    ballotOf: async (id) => (await api.send("GET", `/v1/campaigns/${id}/ballot`)).body,
    remind: (id, userId, body) => api.shopper(userId, "POST", `/v1/campaigns/${id}/reminder`, body),
  };
}
