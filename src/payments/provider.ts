import type { IncomingHttpHeaders } from "node:http";
import type { NextStep, Payment, PaymentState } from "../core/payments/payment.ts";
import type { Refund, RefundState } from "../core/payments/refund.ts";
import type { Call, CallLimits, Query } from "./budget/limits.ts";
import type { Obstacle, Price, PriceObstacle } from "./obstacles.ts";

/** No single request to a provider takes longer. */
export const providerTimeoutMs = 10_000;

/** Awaited before each request. It resolves at that call's turn, or throws `OverBudget`. */
export type Pace = (call: Call) => Promise<void>;

/** An adapter states its provider's limits, and is given the means to keep them. */
export type PaceWithin = (provider: string, limits: CallLimits) => Pace;

/** What a provider needs to know besides the payment. */
export interface Checkout {
  /** People's text, of any length. */
  readonly description: string;
  readonly notifyUrl: string;
  readonly installationId: string;
  /** Where the shopper's browser comes back to, paid or not. */
  readonly returnUrl: string;
  readonly shopperIp: string;
  /** Given whenever the method is `jsapi`. */
  readonly openId?: string | undefined;
}

/** Either one shows that a payment is this shop's: the address may move, and the database may be lost. */
type ShopMarks = Partial<Record<"notifyUrl" | "installationId", string | undefined>>;

/**
 * A notification whose signature is good. One about a refund carries no state, because such news
 * arrives in any order: the provider is asked. `other` is for what is not ours or of no interest.
 */
export type Notification =
  | {
      readonly about: "payment";
      readonly paymentId: string;
      readonly state: PaymentState;
      /** From a provider that tells every shop on the account of every payment. */
      readonly startedBy?: ShopMarks;
    }
  | { readonly about: "refund"; readonly number: string }
  | { readonly about: "other" };

/**
 * A call that learns nothing certain throws a `ProviderError`, and is tried again. Amounts are in
 * ISO 4217 minor units. Only `start` is given a payment that has no `nextStep` yet.
 */
export interface PaymentProvider {
  readonly name: string;
  /** The first is the default. */
  readonly methods: readonly [string, ...string[]];
  /** Null for any. */
  readonly currencies: readonly string[] | null;
  /** Its payment link is tied to the first account that opens it, so it is never given out twice. */
  readonly isSingleUse?: true;
  /** The body of the 200 that stops a notification being sent again. */
  readonly acknowledgement: string;
  /** Says, with no call, why it can never take this much. */
  refusePrice(price: Price): PriceObstacle | undefined;
  /** Says, with no call, why this method cannot work for this shopper. */
  refuseShopper?(method: string, shopperIp: string): Obstacle | undefined;
  start(payment: Payment, checkout: Checkout): Promise<Started>;
  query(payment: Payment, type?: Query): Promise<PaymentState>;
  /** Answers `paid` if it was too late, and `open` if the payment cannot be stopped. */
  close(payment: Payment): Promise<PaymentState>;
  /** Refunds once for each `refund.number`, however often and however late it is called. */
  refund(payment: Payment, refund: Refund): Promise<RefundState>;
  /** Undefined if the provider has no refund under this number. */
  queryRefund(payment: Payment, refund: Refund): Promise<RefundState | undefined>;
  /** Makes a call that moves no money, and says whether the keys that it proved take real money. */
  checkKeys(): Promise<"live" | "test">;
  /** Undefined unless it is signed by the provider, recently enough, and for this merchant. */
  readNotification(headers: IncomingHttpHeaders, body: Buffer): Notification | undefined;
}

export interface Started {
  readonly nextStep: NextStep;
  readonly reference: string | null;
}

/** Its message is logged and shown to operators, so it holds no key and quotes no request. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
}

/** The provider does not know the merchant, or does not take its signature or key. */
export class KeysRefused extends ProviderError {}

/** An answer came, but not signed with the key that we hold for the provider. */
export class UnverifiedAnswer extends ProviderError {}

/** The provider did nothing, because it was asked too often. */
export class RateLimited extends ProviderError {}

/** The provider was not asked, because the call's turn is too far off. */
export class OverBudget extends ProviderError {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super("The budget of calls to the provider is used up");
    this.waitMs = waitMs;
  }
}

/** The provider will never take this payment. */
export class Unpayable extends ProviderError {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(`The provider ${obstacle.message}`);
    this.obstacle = obstacle;
  }
}

export function obstacleTo(
  provider: PaymentProvider,
  method: string,
  price: Price,
  shopperIp: string,
): Obstacle | undefined {
  return provider.refusePrice(price) ?? provider.refuseShopper?.(method, shopperIp);
}

export function notifyUrlOf({ name }: PaymentProvider, publicUrl = ""): string {
  return `${publicUrl}/v1/hooks/${name}`;
}
