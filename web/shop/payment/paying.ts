import type { Problem } from "rushgate/client";
import { type ComputedRef, computed, onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { client } from "../app/client.ts";
import { openCashier } from "../wechat/bridge.ts";
import { knownOpenId, leaveForWechat, takeInterruptedPayment } from "../wechat/oauth.ts";
import type { OrderMoney, Payment, Unavailable } from "./order-money.ts";

/** What went wrong in the browser, as opposed to a refusal by the server. */
type Mishap = "cancelled" | "cashierFailed" | "cashierSilent" | "unidentified" | "qrFailed";

interface Paying {
  /** The provider that is being opened. */
  readonly busyWith: Readonly<Ref<string | undefined>>;
  /** The payment that was last started on this page. */
  readonly startedId: Readonly<Ref<string | undefined>>;
  readonly refusal: Readonly<Ref<Problem | undefined>>;
  readonly mishap: Ref<Mishap | undefined>;
  /** With those that a provider has refused for good on this page. */
  readonly unavailable: ComputedRef<readonly Unavailable[] | undefined>;
  pay(provider: string, method: string): Promise<void>;
}

// A link that opens an app leaves this page in place, and no event says so.
const leavingMs = 5000;
// WeChat's bridge may never answer. If its sheet is open after all, a later answer still counts.
const cashierSilentMs = 15_000;

/** Starts a payment and takes its next step. */
export function usePaying(no: string, money: OrderMoney): Paying {
  const busyWith = ref<string>();
  const startedId = ref<string>();
  const refusal = shallowRef<Problem>();
  const mishap = ref<Mishap>();
  const refusedWays = shallowRef<readonly Unavailable[]>([]);
  const unavailable = computed(() => money.unavailable.value?.concat(refusedWays.value));
  const orderPath = `/orders/${no}`;
  let timer: number | undefined;
  let isShown = true;

  function release(): void {
    clearTimeout(timer);
    busyWith.value = undefined;
  }

  function leave(go: () => void): void {
    timer = window.setTimeout(release, leavingMs);
    go();
  }

  async function takeStep({ id, nextStep }: Payment): Promise<void> {
    const { url, parameters } = nextStep ?? {};
    if (url) return leave(() => location.assign(url));
    if (!parameters) return release();
    const isLatest = (): boolean => isShown && startedId.value === id;
    timer = window.setTimeout(() => {
      mishap.value = "cashierSilent";
      release();
    }, cashierSilentMs);
    const outcome = await openCashier(parameters, isLatest);
    if (!isLatest()) return;
    clearTimeout(timer);
    mishap.value = ({ ok: undefined, cancelled: "cancelled", failed: "cashierFailed" } as const)[
      outcome
    ];
    await money.check();
    if (isLatest()) release();
  }

  async function pay(provider: string, method: string): Promise<void> {
    if (busyWith.value) return;
    clearTimeout(timer);
    busyWith.value = provider;
    startedId.value = mishap.value = undefined;
    const openId = method === "jsapi" ? knownOpenId() : undefined;
    const result = await client.post("/v1/orders/{no}/payments", {
      path: { no },
      body: { provider, method, openId },
    });
    if (!isShown) return;
    refusal.value = undefined;
    if (result.ok) {
      money.follow(result.data);
      startedId.value = result.data.id;
      return takeStep(result.data);
    }
    const lacksOpenId = !openId && result.problem.errors?.some(({ field }) => field === "openId");
    if (lacksOpenId) return leave(() => leaveForWechat("pay", orderPath));
    refusal.value = result.problem;
    const { code, cause, retryAfterMs = 3000 } = result.problem;
    if (code === "wrong_state") await money.check();
    release();
    // Meanwhile the shopper is free to choose another way, which ends the wait.
    if (cause === "too_many_payers")
      timer = window.setTimeout(() => pay(provider, method), retryAfterMs * (1 + Math.random()));
    else if (cause) refusedWays.value = [...refusedWays.value, { provider, method, cause }];
  }

  // The back button can bring the page back just as it was left.
  function resume({ persisted }: PageTransitionEvent): void {
    if (!persisted) return;
    release();
    void money.check();
  }

  addEventListener("pageshow", resume);
  onScopeDispose(() => {
    isShown = false;
    clearTimeout(timer);
    removeEventListener("pageshow", resume);
  });

  const interrupted = takeInterruptedPayment(orderPath);
  if (interrupted === "ready") void pay("wechat", "jsapi");
  else if (interrupted === "failed") mishap.value = "unidentified";

  return { busyWith, startedId, refusal, mishap, unavailable, pay };
}
