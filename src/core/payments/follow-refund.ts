import type { Change } from "../change.ts";
import { lanes } from "../job.ts";
import { refuse } from "../refusal.ts";
import type { Acceptance, Decision, Rule, State } from "../rule.ts";
import { orderRule } from "../rules/move-order.ts";
import { jobAbout } from "./payment-jobs.ts";
import { nextRefundNumber, type Refund, type RefundState } from "./refund.ts";
import { needMoney } from "./refund-order.ts";

function refundRule<Input extends object>(
  decide: (state: State, refund: Refund, input: Input) => Decision<Refund>,
): Rule<Input & { readonly no: string; readonly id: string }, Refund> {
  return orderRule<Input & { readonly id: string }, Refund>({
    need: needMoney,
    decide(state, { no }, input) {
      const refund = state.refunds.one(no, input.id);
      return refund
        ? decide(state, refund, input)
        : refuse("not_found", "There is no such refund.");
    },
  });
}

const paidTwice = {
  cause: "The provider made it after it had been settled by hand. It may have been paid twice.",
  isSpent: false,
};

/** Records what the provider says. Even a success can turn into a failure, when a bank sends it back. */
export const recordRefund = refundRule<{ readonly number: string; readonly state: RefundState }>(
  (state, refund, { number, state: said }) => {
    const isStale =
      number !== refund.number ||
      refund.failure?.isSpent === true ||
      (said.status === "pending" &&
        !(refund.status === "failed" && refund.failure?.isUnanswered)) ||
      (said.status === "failed" && said.failure.isUnanswered && refund.status !== "pending") ||
      (said.status === "succeeded" && refund.status === "succeeded") ||
      (said.status === "failed" && refund.status === "manual");
    if (isStale) return { changes: [], result: refund };
    const failure =
      said.status === "failed" ? said.failure : refund.status === "manual" ? paidTwice : null;
    return save(state, { ...refund, status: said.status, failure });
  },
);

export const retryRefund = refundRule((state, refund) => {
  const payment = state.payments.one(refund.orderNo, refund.paymentId ?? "");
  if (refund.status !== "failed") return notFailed(refund);
  if (!payment)
    return refuse("wrong_state", "Rushgate did not take this money, so it cannot return it.");
  const number = refund.failure?.isSpent ? nextRefundNumber(refund) : refund.number;
  const send = jobAbout(lanes.refund(payment.provider), refund, state.now);
  return save(state, { ...refund, status: "pending", number, failure: null }, send);
});

/** The operator has returned the money some other way. */
export const settleRefundByHand = refundRule((state, refund) =>
  refund.status === "failed" ? save(state, { ...refund, status: "manual" }) : notFailed(refund),
);

function notFailed({ status }: Refund): Decision<Refund> {
  return refuse("wrong_state", `This is for a refund that has failed, and this one is ${status}.`);
}

function save({ now }: State, changed: Refund, ...more: Change[]): Acceptance<Refund> {
  const refund = { ...changed, updatedAt: now };
  return { changes: [{ type: "refund", refund }, ...more], result: refund };
}
