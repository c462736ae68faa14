import type { Campaign, Item, OrderRequest, Problem } from "rushgate/client";
import { type ComputedRef, computed, onScopeDispose, type Ref, ref, shallowRef, watch } from "vue";
import { dateTime } from "../../shared/format.ts";
import { type Phase, phaseOf } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";
import { freshRound, nextRelease, withRelease } from "../catalogue/rounds.ts";
import { needsCode, type PromoCode, usePromoCode } from "../codes/promo-code.ts";
import { type Entering, useEntering } from "../lists/entering.ts";
import { isBeforeDraw } from "../lists/stages.ts";
import type { Cost } from "../pricing/prices.ts";
import { type ChangedTerms, useChangedTerms } from "./changed-terms.ts";
import type { Choice } from "./choice.ts";
import { type Purchase, usePurchase } from "./purchase.ts";
import type { PricedLine } from "./selection.ts";
import { cutTo, findShortLine, priceLines, quantityOf, type ShortLine } from "./selection.ts";
import { useTotals } from "./totals.ts";

/** What the sale page and the checkout both show. */
export interface SaleState extends Entering {
  readonly campaignId: string;
  readonly currency: ComputedRef<string>;
  readonly purchase: Purchase;
  readonly phase: ComputedRef<Phase>;
  readonly isCancelled: ComputedRef<boolean>;
  readonly items: ComputedRef<readonly Item[]>;
  readonly lines: ComputedRef<PricedLine[]>;
  readonly cost: ComputedRef<Cost>;
  readonly code: PromoCode;
  /** A chosen item that the shopper has no code for. */
  readonly lockedItem: ComputedRef<Item | undefined>;
  /** When a round next brings more of the short line's item. */
  readonly moreAt: ComputedRef<string | undefined>;
  readonly shortLine: ComputedRef<ShortLine | undefined>;
  readonly isBackInStock: Readonly<Ref<boolean>>;
  readonly changedTerms: ChangedTerms;
  /** Whether the choice cannot be changed just now. */
  readonly isLocked: ComputedRef<boolean>;
  /** Cuts the short line down to what is left. Unset where that would not help. */
  readonly takeWhatIsLeft: ComputedRef<(() => void) | undefined>;
  /** Orders or enters what the page shows, at the total that it shows. */
  order(): Promise<void>;
}

// Long enough for polled counts to catch up with a refusal.
const trustRefusalMs = 5000;

/** The most that can be left of an item for which this many were refused. */
function afterRefusal(item: Item, { code }: Problem, quantity: number): Item {
  const available = Math.min(item.available, Math.max(0, quantity - 1));
  const held = code === "all_held" ? item.held + item.available - available : 0;
  return { ...item, available, held };
}

export function useSaleState(campaign: () => Campaign, choice: Choice): SaleState {
  const code = usePromoCode();
  const totals = useTotals(campaign, choice, code);
  const purchase = usePurchase(campaign().id, compose);
  const changedTerms = useChangedTerms(campaign, choice, totals, purchase);
  const isBackInStock = ref(false);

  function compose(): OrderRequest | undefined {
    const body = choice.compose();
    return body && { ...body, promoCode: totals.promoCode.value };
  }
  watch(purchase.refusal, (refusal) => refusal && totals.heed(refusal));
  watch(code.typed, () => {
    if (!purchase.isUnanswered.value) purchase.refusal.value = undefined;
  });

  // A 410 is newer than the counts on the page, so it overrides them until they next change.
  const corrected = shallowRef<Item>();
  let timer: number | undefined;
  const dropCorrection = (): void => {
    clearTimeout(timer);
    corrected.value = undefined;
  };
  watch(campaign, dropCorrection);
  onScopeDispose(dropCorrection);
  watch(purchase.refusal, (refusal) => {
    const item = campaign().items.find(({ key }) => key === refusal?.item);
    if (refusal?.status !== 410 || !item) return;
    dropCorrection();
    corrected.value = afterRefusal(item, refusal, quantityOf(choice.lines(), item.key));
    timer = window.setTimeout(dropCorrection, trustRefusalMs);
    if (item.hidden) void code.refresh();
  });

  const round = computed(() => freshRound(campaign()));
  const items = computed(() =>
    campaign().items.map((item) =>
      item.key === corrected.value?.key ? corrected.value : withRelease(item, round.value),
    ),
  );
  const phase = computed<Phase>(() => {
    const byHours = phaseOf(campaign(), now.value);
    // A ballot takes entries from its publishing.
    return byHours === "upcoming" && isBeforeDraw(campaign()) ? "open" : byHours;
  });
  const lines = computed(() => priceLines(items.value, choice.lines()));
  const shortLine = computed(() => findShortLine(items.value, choice.lines()));
  const entering = useEntering(campaign, { choice, purchase, lines, shortLine });

  // A refusal is shown only for as long as its reason lasts.
  watch([shortLine, choice.lines], ([short, chosen], [shortBefore, chosenBefore]) => {
    if (short || chosen !== chosenBefore) isBackInStock.value = false;
    if (short || !shortBefore) return;
    if (purchase.refusal.value?.status === 410) purchase.refusal.value = undefined;
    if (chosen === chosenBefore) isBackInStock.value = true;
  });
  watch(phase, () => {
    if (!purchase.isUnanswered.value) purchase.refusal.value = undefined;
  });

  const takeWhatIsLeft = computed(() => {
    const short = shortLine.value;
    if (!short || !choice.isCounted(short.item.key)) return undefined;
    const rest = cutTo(choice.lines(), short.item.key, short.left);
    return rest.length > 0 ? () => choice.reduceTo(rest) : undefined;
  });

  function order(): Promise<void> {
    changedTerms.accept();
    return (entering.list.value ? purchase.enter : purchase.place)(totals.cost.value.amount);
  }

  return {
    ...entering,
    campaignId: campaign().id,
    currency: computed(() => campaign().currency),
    purchase,
    phase,
    isCancelled: computed(() => campaign().cancelledAt !== null),
    items,
    lines,
    cost: totals.cost,
    code,
    lockedItem: computed(() =>
      items.value.find(
        (item) =>
          quantityOf(lines.value, item.key) > 0 && needsCode(campaign(), item, code.applied.value),
      ),
    ),
    moreAt: computed(() => {
      const time = shortLine.value && nextRelease(campaign(), shortLine.value.item);
      return time && dateTime(time, campaign().timeZone);
    }),
    shortLine,
    isBackInStock,
    changedTerms,
    isLocked: computed(() => purchase.isOnItsWay.value || phase.value === "ended"),
    takeWhatIsLeft,
    order,
  };
}
