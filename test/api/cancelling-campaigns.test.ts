import { expect, onTestFinished, test } from "vitest";
import { sharedCommands } from "../../src/core/rules/shared-commands.ts";
import { Api } from "../support/api.ts";
import {
  payingSteps,
  restartLater,
  startPayingShop,
  startProviders,
} from "../support/paying-shop.ts";
import { stream } from "../support/shoppers.ts";
import { siteForTest } from "../support/sites.ts";

const takingsOf = async (api, id) => (await api.admin("GET", `/campaigns/${id}/takings`)).body;

test("cancelling undoes holds and sales, and what was sent only if asked", async () => {
  const shop = await startPayingShop();
  onTestFinished(shop.stop);
  const { api, untilStatus } = shop;
  const { id, order: confirmed } = await shop.purchase("stripe");
  const [held, sent] = [await shop.hold(id, "bob"), await shop.hold(id, "cat")];
  const open = await shop.begin(held, "stripe");
  await shop.pay(await shop.begin(sent, "stripe"));
  await api.admin("POST", `/orders/${sent.no}/fulfil`);

  expect((await api.admin("POST", `/campaigns/${id}/cancel`, {})).body.status).toBe("closed");

  await expect.poll(() => takingsOf(api, id)).toMatchObject({ cancellation: { ordersLeft: 0 } });
  expect(await Promise.all([confirmed, held, sent].map(shop.statusOf))).toEqual([
    "refunded",
    "cancelled",
    "fulfilled",
  ]);

  await shop.pay(open, { evenIfClosed: true });
  await api.admin("POST", `/campaigns/${id}/cancel`, { refundFulfilled: true });

  await untilStatus(sent, "refunded");
  for (const order of [confirmed, held, sent]) {
    await shop.untilRefunds(order, { reason: "campaign_cancelled", status: "succeeded" });
  }
  expect(shop.providers.stripe.refunded()).toBe(300);
  expect(await api.stock(id)).toEqual({ total: 9, available: 9, held: 0, sold: 0 });
  await api.expectCleanAudit(id);
});

test("cancelling 1,100 orders shows its progress, and goes on after a restart", async () => {
  const { providers, settings, notifyAt, stopProviders } = await startProviders();
  onTestFinished(stopProviders);
  const site = await siteForTest();
  const node = await site.startNode(settings);
  notifyAt(node.url);
  const api = new Api(node.url);
  const { hold, begin, pay } = payingSteps(api, providers);
  const id = await api.sale({ stock: 1100 });
  await stream(1100, 100, async (index) => {
    const order = await hold(id, `shopper-${index}`);
    if (index % 10 === 0) await pay(await begin(order, "stripe"));
    else if (index % 10 === 1) await api.confirm(order);
  });
  // The node seizes up in the middle of the second page of orders.
  const settle = node.engine.settle.bind(node.engine);
  let undone = 0;
  node.engine.settle = (campaignId, command, ...rest) =>
    command === sharedCommands.undoOrder && ++undone > 750
      ? new Promise(() => {})
      : settle(campaignId, command, ...rest);

  await api.admin("POST", `/campaigns/${id}/cancel`, {});

  await expect.poll(() => api.stock(id)).toMatchObject({ available: 750 });
  expect((await takingsOf(api, id)).cancellation.ordersLeft).toBe(600);

  await node.stop();
  const restarted = new Api((await restartLater(site, settings, 31)).url);

  await expect
    .poll(() => takingsOf(restarted, id), { interval: 250 })
    .toMatchObject({
      cancellation: { ordersLeft: 0 },
      refunds: { succeeded: { count: 110 }, manual: { count: 110 }, pending: { count: 0 } },
    });
  expect([providers.stripe.captured(), providers.stripe.refunded()]).toEqual([11_000, 11_000]);
  expect(await restarted.stock(id)).toMatchObject({ available: 1100 });
  await restarted.expectCleanAudit(id);
});
