import type { Problem } from "rushgate/client";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { client } from "../app/client.ts";
import { openCashier } from "../wechat/bridge.ts";
import { knownOpenId, leaveForWechat, takeInterruptedPayment } from "../wechat/oauth.ts";
import type { OrderMoney, Payment } from "./order-money.ts";

/** What went wrong in the browser, as opposed to a refusal by the server. */
type Mishap = "cancelled" | "cashierFailed" | "unidentified" | "qrFailed";

interface Paying {
  /** The provider that is being opened. */
  readonly busyWith: Readonly<Ref<string | undefined>>;
  /** The payment that was last started on this page. */
  readonly startedId: Readonly<Ref<string | undefined>>;
  readonly refusal: Readonly<Ref<Problem | undefined>>;
  readonly mishap: Ref<Mishap | undefined>;
  pay(provider: string, method: string): Promise<void>;
}

// A link that opens an app leaves this page in place, and no event says so.
const leavingMs = 5000;

/** Starts a payment and takes its next step. */
export function usePaying(no: string, money: OrderMoney): Paying {
  const busyWith = ref<string>();
  const startedId = ref<string>();
  const refusal = shallowRef<Problem>();
  const mishap = ref<Mishap>();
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

  async function takeStep(step: Payment["nextStep"]): Promise<void> {
    const { url, parameters } = step ?? {};
    if (url) return leave(() => location.assign(url));
    if (parameters) {
      const outcome = await openCashier(parameters, () => isShown);
      if (outcome !== "ok") mishap.value = outcome === "failed" ? "cashierFailed" : outcome;
      await money.check();
    }
    release();
  }

  async function pay(provider: string, method: string): Promise<void> {
    if (busyWith.value) return;
    busyWith.value = provider;
    startedId.value = refusal.value = mishap.value = undefined;
    const openId = method === "jsapi" ? knownOpenId() : undefined;
    const result = await client.post("/v1/orders/{no}/payments", {
      path: { no },
      body: { provider, method, openId },
    });
    if (!isShown) return;
    if (result.ok) {
      money.follow(result.data);
      startedId.value = result.data.id;
      return takeStep(result.data.nextStep);
    }
    const lacksOpenId = !openId && result.problem.errors?.some(({ field }) => field === "openId");
    if (lacksOpenId) return leave(() => leaveForWechat("pay", orderPath));
    refusal.value = result.problem;
    if (result.problem.code === "wrong_state") await money.check();
    release();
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

  return { busyWith, startedId, refusal, mishap, pay };
}
