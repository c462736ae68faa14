import { lanes } from "../domain/job.ts";
import type { Payment } from "../domain/payments/payment.ts";
import { pollDelayMs } from "../domain/payments/payment-jobs.ts";
import type { Refund } from "../domain/payments/refund.ts";
import type { Engine } from "../engine/engine.ts";
import { type Attempt, done, type Lane } from "../outbox/lane.ts";
import type { Job } from "../store/outbox.ts";
import { findPayment } from "../store/payments.ts";
import { findRefund } from "../store/refunds.ts";
import type { Payments } from "./payments.ts";
import { ProviderError, providerTimeoutMs } from "./provider.ts";

type MoneyJob = Job<{ readonly id: string }>;

/** After this long, whoever was starting a payment is dead. */
const startingMs = providerTimeoutMs * 3;
/** With the outbox's back-off, that is a good four minutes. */
const failuresBeforeReport = 9;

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
    return hasEnded(await (isOver ? payments.close(payment) : payments.check(payment)))
      ? done
      : later(job);
  }

  async function close(job: MoneyJob): Promise<Attempt> {
    const payment = await unsettled(job);
    const isOpen = payment && (await payments.close(payment)).status === "open";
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
      if (isLasting && error instanceof ProviderError) await payments.reportUnanswered(owed, error);
      throw error;
    }
  }

  return [...payments.providers.keys()].flatMap((provider) => [
    { name: lanes.poll(provider), concurrency: 16, run: poll },
    { name: lanes.close(provider), concurrency: 64, run: close },
    { name: lanes.refund(provider), concurrency: 8, run: refund },
  ]);
}

function hasEnded({ status }: Payment): boolean {
  return status === "paid" || status === "closed";
}

function isFollowed({ status, failure }: Refund): boolean {
  return status === "pending" || (status === "failed" && failure?.isUnanswered === true);
}
