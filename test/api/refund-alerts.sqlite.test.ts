import { afterAll, expect, onTestFinished, test } from "vitest";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { api, nodes, stop } = await startStack({ ...allowLoopback, metricsPort: "0" });
afterAll(stop);

const metrics = async () => (await fetch(`${nodes[0].metricsUrl}/metrics`)).text();

test("a shopper's refund of money that the host took alerts until it is settled", async () => {
  const receiver = await addReceiver(api, { events: ["refund.failed"] }, onTestFinished);
  const order = (await api.order(await api.sale({ rules: { shopperRefunds: true } }), "ann")).body;
  await api.confirm(order);

  await api.shopper("ann", "POST", `/v1/orders/${order.no}/refund`);

  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "refund.failed", data: { orderNo: order.no, paymentId: null, amount: 100 } },
  ]);
  expect((await api.admin("POST", "/refunds/retry", {})).body).toEqual({
    retried: 0,
    toReturnByHand: 1,
  });
  expect(await metrics()).toContain("rushgate_failed_refunds 1");

  await api.admin("POST", `/refunds/${receiver.events()[0].data.id}/settle`);

  expect(await metrics()).toContain("rushgate_failed_refunds 0");
});
