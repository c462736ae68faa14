import type { Answer, Order } from "rushgate/client";
import { type ComputedRef, computed, onScopeDispose, type Ref, ref, shallowRef, watch } from "vue";
import { client } from "../app/client.ts";

type Books = Answer<"listMyPayments">;
export type Payment = Books["payments"][number];
export type Refund = Books["refunds"][number];
export type Unavailable = Books["unavailable"][number];

/** What the server says of an order's payments and refunds. */
export interface OrderMoney {
  readonly payments: ComputedRef<readonly Payment[]>;
  readonly refunds: ComputedRef<readonly Refund[]>;
  /** The ways to pay that cannot work for this order. Undefined until the server has been asked. */
  readonly unavailable: Readonly<Ref<readonly Unavailable[] | undefined>>;
  readonly isChecking: Readonly<Ref<boolean>>;
  /** Has the server ask the providers, as when the shopper has just been to one. */
  check(): Promise<void>;
  /** Follows a payment that has just been started. */
  follow(payment: Payment): void;
}

// The pause grows, since a shopper may leave the page open for hours. Success is pushed anyway.
const pauseMs = { first: 2500, growth: 1.15, longest: 30_000 };

export function useOrderMoney(
  no: string,
  order: () => Order | undefined,
  hear: (order: Order) => void,
): OrderMoney {
  const books = shallowRef<Pick<Books, "payments" | "refunds">>();
  const unavailable = shallowRef<readonly Unavailable[]>();
  const isChecking = ref(false);
  const payments = computed(() => books.value?.payments ?? []);
  const refunds = computed(() => books.value?.refunds ?? []);
  const path = { no };
  let latestRead = 0;
  let isStale = true;
  let timer: number | undefined;
  let isShown = true;

  const isAwaitingPayment = (): boolean =>
    order()?.status === "held" && payments.value.some(({ nextStep }) => nextStep !== null);

  async function read(): Promise<void> {
    const turn = ++latestRead;
    const result = await client.get("/v1/orders/{no}/payments", { path });
    unavailable.value = result.ok ? result.data.unavailable : (unavailable.value ?? []);
    if (turn !== latestRead) return;
    isStale = !result.ok;
    if (result.ok) books.value = result.data;
  }

  async function askProviders(): Promise<void> {
    const result = await client.post("/v1/orders/{no}/payments/check", { path, body: {} });
    if (result.ok) hear(result.data);
    await read();
  }

  /** It asks no provider: the server polls them itself, however many pages are open. */
  async function look(): Promise<void> {
    if (document.hidden || !order()) return;
    const isAwaitingRefund = refunds.value.some(({ status }) => status === "pending");
    if (isStale || isAwaitingPayment() || isAwaitingRefund) await read();
  }

  /** The shopper may be back from a provider's app. */
  function lookOnReturn(): Promise<void> {
    return !document.hidden && isAwaitingPayment() ? askProviders() : look();
  }

  function lookLater(ms = pauseMs.first): void {
    clearTimeout(timer);
    if (!isShown) return;
    timer = window.setTimeout(() => {
      lookLater(Math.min(ms * pauseMs.growth, pauseMs.longest));
      void look();
    }, ms);
  }

  async function check(): Promise<void> {
    isChecking.value = true;
    await askProviders();
    isChecking.value = false;
    lookLater();
  }

  function follow(payment: Payment): void {
    latestRead++;
    const others = payments.value.filter(({ id }) => id !== payment.id);
    books.value = { payments: [...others, payment], refunds: refunds.value };
    lookLater();
  }

  watch(
    order,
    (changed) => {
      if (!changed) return;
      void read();
      lookLater();
    },
    { immediate: true },
  );
  document.addEventListener("visibilitychange", lookOnReturn);
  onScopeDispose(() => {
    isShown = false;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", lookOnReturn);
  });

  return { payments, refunds, unavailable, isChecking, check, follow };
}
