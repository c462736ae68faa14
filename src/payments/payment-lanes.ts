import { setTimeout as sleep } from "node:timers/promises";
import { lanes } from "../core/job.ts";
import type { Payment } from "../core/payments/payment.ts";
import { pollDelayMs } from "../core/payments/payment-jobs.ts";
import type { Refund } from "../core/payments/refund.ts";
import type { Engine } from "../engine/engine.ts";
import { type Attempt, done, type Lane } from "../engine/outbox/lane.ts";
import type { Job } from "../store/outbox.ts";
import { findPayment } from "../store/payments.ts";
import { findRefund } from "../store/refunds.ts";
import type { Payments } from "./payments.ts";
import { OverBudget, ProviderError, providerTimeoutMs } from "./provider.ts";

type MoneyJob = Job<{ readonly id: string }>;

/** After this long, the node that was starting a payment is assumed to have died. */
const startingMs = providerTimeoutMs * 3;
/** With the outbox's back-off, that is a good four minutes. */
const failuresBeforeReport = 9;
const longestRestMs = 500;

/** For each provider, closing has a lane apart, so that a hold never waits behind polls. */
export function paymentLanes(payments: Payments, { store, clock }: Engine): Lane[] {
  const later = ({ createdAt }: MoneyJob): Attempt => ({
    status: "pending",
    afterMs: pollDelayMs(clock.now() - createdAt),
  });

  async function unsettled({ payload }: MoneyJob): Promise<Payment | undefined> {
    const payment = await store.sideRead((session) => findPayment(session, payload.id));
    return payment && !hasEnded(payment) ? payment : undefined;
  }

  async function poll(job: MoneyJob): Promise<Attempt> {
    const payment = await unsettled(job);
    if (!payment) return done;
    const endsAt = payment.nextStep ? payment.expiresAt : payment.createdAt + startingMs;
    const isOver = payment.status === "abandoned" || clock.now() >= endsAt;
    return hasEnded(
      await (isOver ? payments.close(payment, "poll") : payments.check(payment, "poll")),
    )
      ? done
      : later(job);
  }

  async function close(job: MoneyJob): Promise<Attempt> {
    const payment = await unsettled(job);
    const isOpen = payment && (await payments.close(payment, "query")).status === "open";
    return isOpen ? { status: "pending", afterMs: 0 } : done;
  }

  async function refund(job: MoneyJob): Promise<Attempt> {
    const owed = await store.sideRead((session) => findRefund(session, job.payload.id));
    if (!owed || !isFollowed(owed)) return done;
    const payment = await store.sideRead((session) => findPayment(session, owed.paymentId ?? ""));
    if (!payment) throw new Error("The refund's payment is missing.");
    try {
      return isFollowed(await payments.sendRefund(owed, payment, job.attempts === 1))
        ? later(job)
        : done;
    } catch (error) {
      const isLasting = job.failures + 1 >= failuresBeforeReport && owed.status === "pending";
      const isUnanswered = error instanceof ProviderError && !(error instanceof OverBudget);
      if (isLasting && isUnanswered) await payments.reportUnanswered(owed, error);
      throw error;
    }
  }

  return [...payments.providers.keys()].flatMap((provider) => [
    { name: lanes.poll(provider), concurrency: 16, endsInCommit: true, run: inTurn(poll) },
    { name: lanes.close(provider), concurrency: 64, endsInCommit: true, run: inTurn(close) },
    // All refunds in flight fail if the balance runs out, and WeChat Pay allows six failures a second.
    { name: lanes.refund(provider), concurrency: 6, endsInCommit: true, run: inTurn(refund) },
  ]);
}

/** Puts off a job that is over the call budget. It sleeps first, or the lane would spin through its backlog. */
function inTurn(run: (job: MoneyJob) => Promise<Attempt>): (job: MoneyJob) => Promise<Attempt> {
  return (job) =>
    run(job).catch(async (error: unknown) => {
      if (!(error instanceof OverBudget)) throw error;
      const restMs = Math.min(error.waitMs, longestRestMs);
      await sleep(restMs);
      return { status: "pending", afterMs: error.waitMs - restMs, isPutOff: true };
    });
}

function hasEnded({ status }: Payment): boolean {
  return status === "paid" || status === "closed";
}

function isFollowed({ status, failure }: Refund): boolean {
  return status === "pending" || (status === "failed" && failure?.isUnanswered === true);
}
