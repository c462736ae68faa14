import type { Answer, Campaign, Item, Problem } from "rushgate/client";
import {
  type ComputedRef,
  computed,
  type InjectionKey,
  inject,
  provide,
  type Ref,
  ref,
  shallowRef,
  watch,
} from "vue";
import { useRoute, useRouter } from "vue-router";
import { plainCode } from "../../../src/core/promo-code.ts";
import { client } from "../app/client.ts";
import { now } from "../app/clock.ts";
import { usePolling } from "../app/polling.ts";
import { userId } from "../app/session.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";

type Checked = Answer<"checkPromoCode">;

/** The code that the shopper has given for one campaign. */
export interface PromoCode {
  /** Empty if there is none. */
  readonly typed: Readonly<Ref<string>>;
  /** What it did when it was last good. */
  readonly checked: Readonly<Ref<Checked | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  /** What it does, while it is good. */
  readonly applied: ComputedRef<Checked | undefined>;
  /** Whether a code that was just given has no answer yet. */
  readonly isChecking: Readonly<Ref<boolean>>;
  /** An empty text takes the code away. */
  use(typed: string): void;
  recheck(): Promise<void>;
  /** Checks again only if time may have changed the answer. */
  refresh(): Promise<void>;
}

const key: InjectionKey<PromoCode> = Symbol();
const recheckMs = 10_000;

export const checkedKeyOf = (campaignId: string): string => `checkedCode:${campaignId}`;

export function covers({ items }: Checked, item: string): boolean {
  return items?.includes(item) ?? true;
}

export function isPresale({ requiresCode, requiresCodeUntil: until }: Campaign): boolean {
  return requiresCode && (until === null || now.value < Date.parse(until));
}

/** Whether the server would answer an order for it with `code_required`. */
export function needsCode(campaign: Campaign, item: Item, code: Checked | undefined): boolean {
  const isLocked = isPresale(campaign) || item.hidden === true;
  return isLocked && !(code?.unlocks && covers(code, item.key));
}

export function usePromoCode(): PromoCode {
  return inject(key) as PromoCode;
}

/** For all of a campaign's pages. The code outlasts a reload and signing in. */
export function providePromoCode(id: string, takesCodes: () => boolean): PromoCode {
  const [route, router] = [useRoute(), useRouter()];
  const typedKey = `code:${id}`;
  const typed = ref(recall<string>(typedKey) ?? client.unansweredOrder(id)?.promoCode ?? "");
  const checked = shallowRef(recall<Checked>(checkedKeyOf(id)));
  const problem = shallowRef<Problem>();
  const isChecking = ref(false);
  let latest = 0;

  async function recheck(): Promise<void> {
    const turn = ++latest;
    const mayAsk = typed.value !== "" && userId.value !== null && takesCodes();
    isChecking.value = mayAsk && !checked.value && !problem.value;
    if (!mayAsk) return;
    const result = await client.checkCode(id, typed.value);
    if (turn !== latest) return;
    isChecking.value = false;
    if (result.ok) {
      [checked.value, problem.value] = [result.data, undefined];
      remember(checkedKeyOf(id), result.data);
    } else if (isFinal(result.problem)) {
      problem.value = result.problem;
      // Each reload would otherwise count as another guess.
      for (const name of [typedKey, checkedKeyOf(id)]) forget(name);
    } else if (!checked.value || result.problem.codeFault) problem.value = result.problem;
  }

  function use(text: string): void {
    typed.value = plainCode(text);
    checked.value = problem.value = undefined;
    remember(typedKey, typed.value);
    forget(checkedKeyOf(id));
    void recheck();
  }

  // It stays in the address until the shopper has signed in, which may happen in another tab.
  // After that, sharing the page does not give the code away.
  watch(
    () => route.query.code,
    (given) => {
      const linked = [given].flat()[0];
      if (!linked || route.params.id !== id) return;
      if (plainCode(linked) !== typed.value) use(linked);
      const { code: _code, ...query } = route.query;
      if (userId.value !== null) void router.replace({ query });
    },
    { immediate: true },
  );
  watch(takesCodes, recheck);
  // A code can start later, and no push tells of a hidden item's stock.
  async function refresh(): Promise<void> {
    const mayChange = problem.value ? !isFinal(problem.value) : checked.value?.unlockedItems.length;
    if (mayChange) await recheck();
  }
  usePolling(refresh, recheckMs);

  const applied = computed(() => (problem.value ? undefined : checked.value));
  const code = { typed, checked, problem, applied, isChecking, use, recheck, refresh };
  provide(key, code);
  return code;
}

function isFinal({ code, codeFault }: Problem): boolean {
  return code === "invalid_request" || (code === "invalid_code" && codeFault !== "early");
}
