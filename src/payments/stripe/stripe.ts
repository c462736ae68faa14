import Stripe from "stripe";
import type { Payment, PaymentState } from "../../core/payments/payment.ts";
import type { Query } from "../budget/limits.ts";
import { obstacleToPrice } from "../obstacles.ts";
import {
  type Notification,
  type PaceWithin,
  type PaymentProvider,
  ProviderError,
  providerTimeoutMs,
} from "../provider.ts";
import { amountLimitsOf } from "./amounts.ts";
import { fail, failToStart, isRefusal } from "./errors.ts";
import { findRefund, refundMark, refundOnce } from "./refunds.ts";
import { installationMark, paymentMark, sessionFor, shopMark, stateOf } from "./sessions.ts";

interface StripeAccount {
  readonly secretKey: string;
  readonly webhookSecret: string;
  readonly url: string;
  readonly callsPerSecond: number;
}

export function stripe(account: StripeAccount, paceWithin: PaceWithin): PaymentProvider {
  const { secretKey, webhookSecret, url, callsPerSecond: perSecond } = account;
  const { hostname, port, protocol } = new URL(url);
  const isSecure = protocol === "https:";
  const client = new Stripe(secretKey, {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? "https" : "http",
    // The default client starts its timeout anew with every byte.
    httpClient: Stripe.createFetchHttpClient(fetchWithOwnLength),
    timeout: providerTimeoutMs,
    maxNetworkRetries: 0,
    telemetry: false,
  });
  const { sessions } = client.checkout;
  const isLive = /^[sr]k_live_/.test(secretKey);
  // Stripe allows 25 a second for each endpoint, and in all 100, or 25 in a sandbox.
  const pace = paceWithin("stripe", { perSecond, totalPerSecond: perSecond * (isLive ? 4 : 1) });

  async function query(payment: Payment, type: Query = "query"): Promise<PaymentState> {
    await pace({ type, paymentId: payment.id });
    const expand = ["payment_intent"];
    return stateOf(await sessions.retrieve(sessionIdOf(payment), { expand }).catch(fail));
  }

  function verifiedEvent(body: Buffer, signature: string): Stripe.Event | undefined {
    try {
      return client.webhooks.constructEvent(body, signature, webhookSecret);
    } catch {
      return undefined;
    }
  }

  return {
    name: "stripe",
    methods: ["checkout"],
    currencies: null,
    acknowledgement: "",

    refusePrice: (price) => obstacleToPrice(price, amountLimitsOf(price.currency)),

    async start(payment, checkout) {
      await pace({ type: "start" });
      const session = await sessions
        .create(sessionFor(payment, checkout), { idempotencyKey: `rushgate-start-${payment.id}` })
        .catch((error) => failToStart(error, payment));
      if (!session.url) throw new ProviderError("Stripe gave no page to pay on");
      return { nextStep: { type: "redirect", url: session.url }, reference: session.id };
    },

    query,

    // Only an open session can be expired, and the refusal does not say what it is instead.
    async close(payment) {
      await pace({ type: "close" });
      return sessions
        .expire(sessionIdOf(payment))
        .then(stateOf, (error) => (isRefusal(error) ? query(payment) : fail(error)));
    },

    refund: (payment, refund) => refundOnce(client, pace, payment, refund),
    queryRefund: (payment, refund) => findRefund(client, pace, payment, refund),

    // A restricted key may be barred from the account and its balance, but not from sessions.
    async checkKeys() {
      await sessions.list({ limit: 1 }).catch(fail);
      return isLive ? "live" : "test";
    },

    readNotification(headers, body) {
      const event = verifiedEvent(body, `${headers["stripe-signature"]}`);
      // `account` names a connected account, whose money is not ours. Nor is test money.
      if (!event || event.account || event.livemode !== isLive) return undefined;
      return notificationOf(event);
    },
  };
}

/** Alipay's SDK gives fetch a newer undici, which refuses a request that states its own length. */
function fetchWithOwnLength(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  headers.delete("content-length");
  return fetch(url, { ...init, headers, redirect: "manual" });
}

function sessionIdOf({ reference }: Payment): string {
  if (!reference) throw new ProviderError("Stripe has no session for this payment");
  return reference;
}

/** An endpoint also hears of what other applications do on the account. */
function notificationOf(event: Stripe.Event): Notification {
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.expired":
    case "checkout.session.async_payment_succeeded":
    case "checkout.session.async_payment_failed": {
      const marks = event.data.object.metadata ?? {};
      const paymentId = marks[paymentMark];
      if (!paymentId) return { about: "other" };
      const hasFailed = event.type === "checkout.session.async_payment_failed";
      const state: PaymentState = hasFailed ? { status: "closed" } : stateOf(event.data.object);
      const startedBy = { notifyUrl: marks[shopMark], installationId: marks[installationMark] };
      return { about: "payment", paymentId, state, startedBy };
    }
    case "refund.created":
    case "refund.updated":
    case "refund.failed": {
      const number = event.data.object.metadata?.[refundMark];
      return number ? { about: "refund", number } : { about: "other" };
    }
    default:
      return { about: "other" };
  }
}
