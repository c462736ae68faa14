import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Order } from "../core/order.ts";
import type { Payment, PaymentState } from "../core/payments/payment.ts";
import { type Refund, type RefundState, refundIdOf } from "../core/payments/refund.ts";
import { type Refusal, refuse, refuseField } from "../core/refusal.ts";
import { sharedCommands } from "../core/rules/shared-commands.ts";
import type { Cause, Engine } from "../engine/engine.ts";
import { isSuccess, type Outcome, refusalOf } from "../engine/outcome.ts";
import { throttledLogger } from "../runtime/log.ts";
import { findPayment } from "../store/payments.ts";
import { findRefund } from "../store/refunds.ts";
import { StoreError } from "../store/store-error.ts";
import type { Arrival } from "../store/unknown-payments.ts";
import type { CallBudget } from "./budget/call-budget.ts";
import type { Query } from "./budget/limits.ts";
import {
  type Checkout,
  OverBudget,
  obstacleTo,
  type PaymentProvider,
  ProviderError,
  RateLimited,
  type Started,
  Unpayable,
} from "./provider.ts";
import { recordUnknownPayment } from "./unknown-payments.ts";

interface NotifyRequest {
  /** Where this shop has the provider send its notifications. */
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly requestId: string;
}

const tooManyPayers: Refusal = {
  ...refuse("busy", "More people are paying than the provider takes at once. Try again shortly."),
  more: { cause: "too_many_payers" },
  retryAfterSeconds: 3,
};

/**
 * Passes results between providers and the rules. It decides nothing, and calls no provider under a
 * lock. Whatever it was doing when a node died is done again by the outbox.
 */
export class Payments {
  readonly providers: ReadonlyMap<string, PaymentProvider>;
  readonly #engine: Engine;
  readonly #budget: CallBudget;
  readonly #installationId: string;
  readonly #log: Logger;
  /** Logs of bad signatures, by provider. They reveal a wrong secret, but are throttled as anyone can cause them. */
  readonly #forgeryLogs: ReadonlyMap<string, Logger>;

  constructor(
    engine: Engine,
    providers: readonly PaymentProvider[],
    budget: CallBudget,
    installationId: string,
    log: Logger,
  ) {
    this.providers = new Map(providers.map((provider) => [provider.name, provider]));
    this.#engine = engine;
    this.#budget = budget;
    this.#installationId = installationId;
    this.#log = log;
    this.#forgeryLogs = new Map(providers.map(({ name }) => [name, throttledLogger(log, 60_000)]));
  }

  async start(
    order: Order,
    provider: PaymentProvider,
    method: string,
    checkout: Omit<Checkout, "installationId">,
  ): Promise<Outcome<Payment>> {
    const { campaignId, no } = order;
    // What is refused here leaves no closed attempt behind, however often it is asked.
    const obstacle = obstacleTo(provider, method, order, checkout.shopperIp);
    const foreseen = obstacle
      ? new Unpayable(obstacle)
      : this.#budget.refuseEarly(provider.name, { type: "start" });
    if (foreseen) return { refusal: this.#refuseStart(provider, no, foreseen) };
    const opened = await this.#engine.settle(campaignId, sharedCommands.openPayment, {
      no,
      provider: provider.name,
      method,
      isSingleUse: provider.isSingleUse === true,
    });
    if (!isSuccess(opened) || opened.result.nextStep) return opened;
    const { id } = opened.result;
    let started: Started;
    try {
      started = await startPatiently(provider, opened.result, {
        ...checkout,
        installationId: this.#installationId,
      });
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      await this.#engine.settle(campaignId, sharedCommands.endPayment, {
        no,
        id,
        status: "closed",
      });
      return { refusal: this.#refuseStart(provider, no, error) };
    }
    return this.#engine.settle(campaignId, sharedCommands.recordStart, { ...started, no, id });
  }

  #refuseStart(
    { name: provider }: PaymentProvider,
    orderNo: string,
    error: ProviderError,
  ): Refusal {
    if (error instanceof OverBudget) return tooManyPayers;
    this.#log.warn({ provider, orderNo, reason: error.message }, "a payment could not be started");
    if (!(error instanceof Unpayable))
      return refuse("busy", "The payment could not be started. Try again, or another way to pay.");
    const { cause, message } = error.obstacle;
    return { ...refuseField("provider", message), more: { cause } };
  }

  /** Asks the provider about a payment, and records the answer. */
  async check(payment: Payment, type: Query): Promise<Payment> {
    if (payment.nextStep === null) return payment;
    return this.#record(payment, await this.#providerOf(payment).query(payment, type));
  }

  /** Stops a payment from being paid, unless it turns out to have been. */
  async close(payment: Payment, type: Query): Promise<Payment> {
    const { campaignId, orderNo: no, id } = payment;
    if (payment.nextStep === null) {
      const input = { no, id, status: "closed", ifUnstarted: true } as const;
      return committed(await this.#engine.settle(campaignId, sharedCommands.endPayment, input));
    }
    const provider = this.#providerOf(payment);
    let state = await provider.query(payment, type);
    if (state.status === "open") state = await provider.close(payment);
    if (state.status !== "open" || payment.status === "abandoned")
      return this.#record(payment, state);
    return committed(
      await this.#engine.settle(campaignId, sharedCommands.endPayment, {
        no,
        id,
        status: "abandoned",
      }),
    );
  }

  /** Sends a refund unless the provider already has it, and records where it stands. */
  async sendRefund(refund: Refund, payment: Payment, isFirstTry: boolean): Promise<Refund> {
    const provider = this.#providerOf(payment);
    const call = { type: "refund", paymentId: payment.id, refundNumber: refund.number } as const;
    // Looking for a refund that cannot be sent yet would only use up calls.
    const overBudget = this.#budget.refuseEarly(provider.name, call);
    if (overBudget) throw overBudget;
    const known = isFirstTry ? undefined : await provider.queryRefund(payment, refund);
    return this.#recordRefund(refund, known ?? (await this.#refund(provider, payment, refund)));
  }

  async #refund(provider: PaymentProvider, payment: Payment, refund: Refund): Promise<RefundState> {
    const state = await provider.refund(payment, refund).catch(async (error: unknown) => {
      if (!(error instanceof OverBudget))
        await this.#budget.noteRefund(provider.name, "unanswered");
      throw error;
    });
    await this.#budget.noteRefund(
      provider.name,
      state.status === "failed" ? "refused" : "accepted",
    );
    return state;
  }

  /** Shows the refund to the operator, since retries cannot fix a wrong key or a missing permission. */
  async reportUnanswered(refund: Refund, { message }: ProviderError): Promise<void> {
    const cause = `${message}. It is still being tried, and may have been made: look at the provider before you return it by hand.`;
    await this.#recordRefund(refund, {
      status: "failed",
      failure: { cause, isSpent: false, isUnanswered: true },
    });
  }

  /** Resolves once the notification is stored. If it throws, the provider must be told to send it again. */
  async handleNotification(
    provider: PaymentProvider,
    { url, headers, body, requestId }: NotifyRequest,
  ): Promise<Refusal | undefined> {
    const notification = provider.readNotification(headers, body);
    if (!notification) {
      this.#forgeryLogs
        .get(provider.name)
        ?.warn(
          { provider: provider.name },
          "a notification failed verification: if it was genuine, check the provider's settings and the clock",
        );
      return refuse("unauthenticated", "The signature or the merchant is wrong.");
    }
    if (notification.about === "refund") await this.#handleRefund(provider, notification.number);
    if (notification.about !== "payment") return undefined;

    const { paymentId, state, startedBy } = notification;
    const payment = await this.#engine.store.read((session) => findPayment(session, paymentId));
    if (payment?.provider !== provider.name) {
      // Another shop may share the merchant account. Sessions made by 0.2.0 do not name their shop.
      const { notifyUrl = url, installationId } = startedBy ?? {};
      if (state.status === "paid" && (notifyUrl === url || installationId === this.#installationId))
        await this.#handleUnknown({ ...state.capture, provider: provider.name, paymentId });
      return undefined;
    }
    const { amount, currency } = state.status === "paid" ? state.capture : payment;
    if (amount === payment.amount && currency === payment.currency) {
      await this.#record(payment, state, { requestId });
      return undefined;
    }
    // A wrong amount confirms nothing. The provider is queried, and any money that it took is refunded.
    this.#log.warn(
      { provider: provider.name, paymentId },
      "a notification names another amount than the payment's",
    );
    const { status } = await this.check(payment, "query");
    return status === "paid"
      ? undefined
      : refuse("wrong_amount", "The amount is not the payment's.");
  }

  async #handleUnknown(arrival: Arrival): Promise<void> {
    if (await recordUnknownPayment(this.#engine.store, arrival))
      this.#log.error(arrival, "money arrived for a payment that is not known");
  }

  async #handleRefund(provider: PaymentProvider, number: string): Promise<void> {
    const { store } = this.#engine;
    const refund = await store.read((session) => findRefund(session, refundIdOf(number)));
    if (refund?.number !== number) return;
    const payment = await store.read((session) => findPayment(session, refund.paymentId ?? ""));
    if (payment?.provider !== provider.name) return;
    const state = await provider.queryRefund(payment, refund);
    if (state) await this.#recordRefund(refund, state);
  }

  async #record(payment: Payment, state: PaymentState, cause?: Cause): Promise<Payment> {
    const { campaignId, orderNo: no, id } = payment;
    if (state.status === "open" || payment.status === "paid") return payment;
    return committed(
      state.status === "paid"
        ? await this.#engine.settle(
            campaignId,
            sharedCommands.capturePayment,
            {
              no,
              id,
              capture: state.capture,
            },
            cause,
          )
        : await this.#engine.settle(
            campaignId,
            sharedCommands.endPayment,
            { no, id, status: "closed" },
            cause,
          ),
    );
  }

  async #recordRefund(refund: Refund, state: RefundState): Promise<Refund> {
    if (state.status === "pending" && refund.status === "pending") return refund;
    const { campaignId, orderNo: no, id, number } = refund;
    return committed(
      await this.#engine.settle(campaignId, sharedCommands.recordRefund, { no, id, number, state }),
    );
  }

  #providerOf({ provider: name }: Payment): PaymentProvider {
    const provider = this.providers.get(name);
    if (!provider) throw new ProviderError(`${name} is not switched on`);
    return provider;
  }
}

/** A shopper is waiting, so a rate limit is worth two more tries. Background work backs off meanwhile. */
async function startPatiently(
  provider: PaymentProvider,
  payment: Payment,
  checkout: Checkout,
): Promise<Started> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await provider.start(payment, checkout);
    } catch (error) {
      if (!(error instanceof RateLimited) || attempt === 3) throw error;
      await sleep(attempt * (300 + Math.random() * 400));
    }
  }
}

/** These commands are never refused for good, so anything but a result means "try again". */
function committed<Result>(outcome: Outcome<Result>): Result {
  if (isSuccess(outcome)) return outcome.result;
  throw new StoreError("unavailable", `not recorded: ${refusalOf(outcome)?.code ?? outcome}`);
}
