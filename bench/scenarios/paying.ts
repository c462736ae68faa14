import { ask, order, post } from "../calls.ts";
import { loadModule } from "../load-module.ts";
import { measureVisits } from "../measure.ts";
import { countOrders } from "../sale.ts";
import type { Companion, Scenario } from "../turn.ts";

interface MockProvider extends Companion {
  notifyUrl: string;
  pay(payment: unknown): Promise<boolean>;
  notify(payment: unknown): Promise<unknown>;
}

/** The account's limit on calls is the highest that can be set. */
export async function startMockStripe(): Promise<MockProvider> {
  const { startStripe } = await loadModule<{ startStripe(options: object): Promise<MockProvider> }>(
    "test/support/providers/stripe.ts",
  );
  return startStripe({ callsPerSecond: 10_000 });
}

/** A shopper orders and starts a payment. The provider takes the money, and sends its notification. */
export const payForOrders: Scenario = async (turn) => {
  const stripe = turn.companion as MockProvider;
  stripe.notifyUrl = `${turn.url}/v1/hooks/stripe`;
  const { visits, ...figures } = await measureVisits(turn, async () => {
    const token = turn.crowd.passerBy();
    const { no } = await ask<{ no: string }>(turn, order(turn.saleId, "hot", 1, token));
    const payment = await ask(
      turn,
      post(`/v1/orders/${no}/payments`, token, { provider: "stripe" }),
    );
    await stripe.pay(payment);
    await stripe.notify(payment);
  });
  const confirmed = await countOrders(turn.store, [turn.saleId], "confirmed");
  if (confirmed !== visits) throw new Error(`${visits} payments confirmed ${confirmed} orders.`);
  return figures;
};
