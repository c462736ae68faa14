import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { fairnessSteps } from "../support/fairness.ts";
import { payingSteps, startProviders } from "../support/paying-shop.ts";
import { startStack } from "../support/stack.ts";

const { providers, settings, notifyAt, stopProviders } = await startProviders();
const { api, nodes, stop } = await startStack(settings);
notifyAt(nodes[0].url);
afterAll(() => Promise.all([stop(), ...stopProviders()]));

const { hold, begin, pay, statusOf } = payingSteps(api, providers);

test("a blocked person can still pay for an order that they hold", async () => {
  const order = await hold(await api.sale(), "ann");
  await fairnessSteps(api).block("user", "ann");
  expect(verdict(await api.order(await api.sale(), "ann"))).toBe("403 blocked");

  await pay(await begin(order, "stripe"));

  expect(await statusOf(order)).toBe("confirmed");
});
