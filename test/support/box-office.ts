import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { secrets } from "./api.ts";
import { best } from "./performances.ts";

/** What a cashier does, with a console session's headers or else the admin key. */
export function cashierSteps(api, headers = { authorization: `Bearer ${secrets.adminKey}` }) {
  const send = (method, path, body, more) =>
    api.send(method, `/v1/admin${path}`, { headers: { ...headers, ...more }, body });
  const onSale = (method, { campaignId, no }, path, body) =>
    send(method, `/campaigns/${campaignId}/box-office/sales/${no}${path}`, body);
  const hold = (id, body = best(1), key = randomUUID()) =>
    send("POST", `/campaigns/${id}/box-office/sales`, body, { "idempotency-key": key });
  const pay = (order, body) =>
    onSale("POST", order, "/pay", { method: "cash", amount: order.amount, ...body });
  return {
    send,
    onSale,
    hold,
    pay,
    shift: async () => (await send("GET", "/box-office")).body.shift,
    endShift: ({ id }) => send("POST", `/box-office/shifts/${id}/end`),

    async sell(id, body, payment) {
      const held = await hold(id, body);
      expect(held.status, JSON.stringify(held.body)).toBe(201);
      const paid = await pay(held.body, payment);
      expect(paid.status, JSON.stringify(paid.body)).toBe(200);
      return paid.body;
    },
  };
}
