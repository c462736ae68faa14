import type { Payment, PaymentState } from "../core/payments/payment.ts";
import type { RefundState } from "../core/payments/refund.ts";
import { ByteCache } from "../runtime/byte-cache.ts";
import type { Checkout, PaymentProvider, Started } from "./provider.ts";

interface Till {
  readonly payment: Payment;
  readonly checkout: Checkout;
  state: PaymentState;
}

/** Play money for the demo. It forgets everything at a restart, which closes what was open. */
export class Sandbox implements PaymentProvider {
  readonly name = "sandbox";
  readonly methods = ["page"] as const;
  readonly currencies = null;
  readonly acknowledgement = "";
  readonly #tills = new ByteCache<string, Till>(64);
  readonly #publicUrl: string;

  constructor(publicUrl = "") {
    this.#publicUrl = publicUrl;
  }

  find(id: string): Till | undefined {
    return this.#tills.get(id);
  }

  /** What the page's two buttons do. A payment that has ended stays as it is. */
  decide(till: Till, outcome: "pay" | "decline"): void {
    if (till.state.status !== "open") return;
    const { id, amount, currency } = till.payment;
    const capture = { amount, currency, transactionId: `sandbox-${id}` };
    till.state = outcome === "pay" ? { status: "paid", capture } : { status: "closed" };
  }

  refusePrice(): undefined {
    return undefined;
  }

  async start(payment: Payment, checkout: Checkout): Promise<Started> {
    this.#tills.set(payment.id, { payment, checkout, state: { status: "open" } });
    return {
      nextStep: { type: "redirect", url: `${this.#publicUrl}/sandbox/${payment.id}` },
      reference: null,
    };
  }

  async query({ id }: Payment): Promise<PaymentState> {
    return this.find(id)?.state ?? { status: "closed" };
  }

  close(payment: Payment): Promise<PaymentState> {
    const till = this.find(payment.id);
    if (till) this.decide(till, "decline");
    return this.query(payment);
  }

  async refund(): Promise<RefundState> {
    return { status: "succeeded" };
  }

  /** It keeps no refunds, and sending one again moves nothing. */
  async queryRefund(): Promise<undefined> {
    return undefined;
  }

  async checkKeys(): Promise<"test"> {
    return "test";
  }

  /** It sends none, so any that arrives is forged. */
  readNotification(): undefined {
    return undefined;
  }
}
