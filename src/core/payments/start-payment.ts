import { isHoldOver } from "../holds.ts";
import { lanes } from "../job.ts";
import type { Order } from "../order.ts";
import { newOrderNumber } from "../order-number.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { State } from "../rule.ts";
import { refuseCancelledCampaign } from "../rules/confirm-order.ts";
import { orderRule } from "../rules/move-order.ts";
import type { NextStep, Payment } from "./payment.ts";
import { jobAbout, openPayments, pollDelayMs } from "./payment-jobs.ts";

const maxAttempts = 20;
const reuseMs = 4 * 60_000;
/** Alipay refuses a link that is opened with less than a minute left. */
const shortestReusedLifeMs = 90_000;
const startingMs = 10_000;
const shortestLifeMs = 2 * 60_000;
const longestLifeMs = 2 * 3_600_000;

export function needPayments(state: State, { no }: Order): void {
  state.payments.want(no);
}

/** Stores the payment and its polling job before the provider is called, so a crash loses no money. */
export const openPayment = orderRule<
  { readonly provider: string; readonly method: string; readonly isSingleUse: boolean },
  Payment
>({
  decide(state, order, { provider, method, isSingleUse }) {
    const { now } = state;
    const refusal = refuseUnlessPayable(state, order);
    if (refusal) return refusal;
    const recent = openPayments(state, order).find(
      (payment) =>
        payment.provider === provider &&
        payment.method === method &&
        payment.nextStep !== null &&
        now < payment.createdAt + reuseMs &&
        now + shortestReusedLifeMs <= payment.expiresAt,
    );
    if (recent && !isSingleUse) return { changes: [], result: recent };
    const isStarting = (payment: Payment): boolean =>
      payment.provider === provider &&
      payment.nextStep === null &&
      now < payment.createdAt + startingMs;
    if (openPayments(state, order).some(isStarting))
      return refuse("busy", "This payment is being started. Ask again.");
    if (isOutOfAttempts(state.payments.all(order.no))) {
      return refuse("limit_reached", "This order has had too many payment attempts.");
    }
    const holdLeftMs = (order.holdUntil ?? now) - now;
    const payment: Payment = {
      id: newOrderNumber(now, state.random),
      campaignId: order.campaignId,
      orderNo: order.no,
      provider,
      method,
      status: "open",
      amount: order.amount,
      currency: order.currency,
      createdAt: now,
      expiresAt: now + Math.min(Math.max(holdLeftMs, shortestLifeMs), longestLifeMs),
      nextStep: null,
      reference: null,
      capture: null,
      paidAt: null,
      isApplied: false,
      refunded: 0,
    };
    const watch = jobAbout(lanes.poll(provider), payment, now + pollDelayMs(0));
    return { changes: [{ type: "payment", payment }, watch], result: payment };
  },
});

interface Start {
  readonly id: string;
  readonly nextStep: NextStep;
  readonly reference: string | null;
}

/** The shopper is told how to pay only after this commits, so an unstarted payment cannot be paid. */
export const recordStart = orderRule<Start, Payment>({
  need: needPayments,
  decide(state, order, { id, nextStep, reference }) {
    const opened = state.payments.one(order.no, id);
    const refusal = refuseUnlessPayable(state, order);
    if (refusal) return refusal;
    if (opened?.status !== "open") return refuse("busy", "The provider was too slow. Try again.");
    const payment = { ...opened, nextStep, reference };
    // The attempt that this one replaces would otherwise stay payable, and go on being polled.
    const closings = openPayments(state, order, id)
      .filter(({ createdAt }) => createdAt <= payment.createdAt)
      .filter(({ provider, method }) => provider === payment.provider && method === payment.method)
      .map((replaced) => jobAbout(lanes.close(replaced.provider), replaced, state.now));
    return { changes: [{ type: "payment", payment }, ...closings], result: payment };
  },
});

function refuseUnlessPayable(state: State, order: Order): Refusal | undefined {
  if (state.campaign.rehearsalOf !== null)
    return refuse("wrong_state", "This order is part of a rehearsal, which takes no money.");
  if (order.status !== "held") {
    return refuse("wrong_state", `Cannot pay for an order that is ${order.status}.`);
  }
  if (order.amount === 0)
    return refuse("wrong_state", "There is nothing to pay. The shop confirms it.");
  return isHoldOver(order, state.now)
    ? refuse("wrong_state", "The hold has ended.")
    : (refuseCancelledCampaign(state) ?? state.goods.refusePayment?.(order, state));
}

/** Attempts that never started, as in a provider's outage, have a much higher limit. */
function isOutOfAttempts(payments: readonly Payment[]): boolean {
  const started = payments.filter(({ nextStep }) => nextStep !== null);
  return started.length >= maxAttempts || payments.length >= maxAttempts * 5;
}
