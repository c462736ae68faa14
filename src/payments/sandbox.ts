import type { Payment, PaymentState } from "../core/payments/payment.ts";
import type { RefundState } from "../core/payments/refund.ts";
import { ByteCache } from "../runtime/byte-cache.ts";
import type { Checkout, PaymentProvider, Started } from "./provider.ts";

interface SandboxPayment {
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
  readonly #sandboxPayments = new ByteCache<string, SandboxPayment>(64);
  readonly #publicUrl: string;

  constructor(publicUrl = "") {
    this.#publicUrl = publicUrl;
  }

  find(id: string): SandboxPayment | undefined {
    return this.#sandboxPayments.get(id);
  }

  /** What the page's two buttons do. A payment that has ended stays as it is. */
  decide(sandboxPayment: SandboxPayment, outcome: "pay" | "decline"): void {
    if (sandboxPayment.state.status !== "open") return;
    const { id, amount, currency } = sandboxPayment.payment;
    const capture = { amount, currency, transactionId: `sandbox-${id}` };
    sandboxPayment.state = outcome === "pay" ? { status: "paid", capture } : { status: "closed" };
  }

  refusePrice(): undefined {
    return undefined;
  }

  async start(payment: Payment, checkout: Checkout): Promise<Started> {
    this.#sandboxPayments.set(payment.id, { payment, checkout, state: { status: "open" } });
    return {
      nextStep: { type: "redirect", url: `${this.#publicUrl}/sandbox/${payment.id}` },
      reference: null,
    };
  }

  async query({ id }: Payment): Promise<PaymentState> {
    return this.find(id)?.state ?? { status: "closed" };
  }

  close(payment: Payment): Promise<PaymentState> {
    const sandboxPayment = this.find(payment.id);
    if (sandboxPayment) this.decide(sandboxPayment, "decline");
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
