import type { Campaign } from "rushgate/client";
import { type ComputedRef, computed, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Choice } from "../checkout/choice.ts";
import type { Purchase } from "../checkout/purchase.ts";
import { type PricedLine, type ShortLine, toRequestLines } from "../checkout/selection.ts";
import { t } from "../messages/translate.ts";
import { entriesIn, isActive } from "./known-entries.ts";
import { hasWaitlist, isBallotOpen, isBeforeDraw, isWaitlistOpen, type List } from "./stages.ts";

/** How a choice becomes an entry in a ballot or a waiting list, in place of an order. */
export interface Entering {
  /** Set while the checkout makes an entry. */
  readonly list: ComputedRef<List | undefined>;
  /** A line that cannot be ordered now, and can be waited for. */
  readonly awaited: ComputedRef<PricedLine | undefined>;
  readonly hasEntered: ComputedRef<boolean>;
  /** Why no entry can be made, as a button's label. */
  readonly entryBar: ComputedRef<string | undefined>;
  startEntry(): void;
}

interface Chosen {
  readonly choice: Choice;
  readonly purchase: Purchase;
  readonly lines: ComputedRef<PricedLine[]>;
  readonly shortLine: ComputedRef<ShortLine | undefined>;
}

export function useEntering(
  campaign: () => Campaign,
  { choice, purchase, lines, shortLine }: Chosen,
): Entering {
  const [route, router] = [useRoute(), useRouter()];
  const { id } = campaign();

  const list = computed<List | undefined>(() => {
    // An order that has no answer comes first.
    if (purchase.isUnanswered.value) return undefined;
    if (isBeforeDraw(campaign())) return "ballot";
    return route.meta.isEntry && hasWaitlist(campaign()) ? "waitlist" : undefined;
  });
  watch(list, () => {
    if (!purchase.isUnanswered.value) purchase.refusal.value = undefined;
  });

  // A ballot takes one line, so the latest replaces the others.
  watch(
    choice.lines,
    (chosen) => list.value === "ballot" && chosen.length > 1 && choice.reduceTo(chosen.slice(-1)),
    { flush: "sync" },
  );

  const awaited = computed<PricedLine | undefined>(() => {
    const isBusy = purchase.progress.value || purchase.isUnanswered.value;
    if (list.value || isBusy || !isWaitlistOpen(campaign())) return undefined;
    const { code, item: refused } = purchase.refusal.value ?? {};
    const lacksSeats = code === "no_adjacent_seats" || code === "no_ordinary_seats";
    const key = shortLine.value?.item.key ?? (lacksSeats ? refused : undefined);
    return lines.value.find(({ item }) => item === key && choice.isCounted(item));
  });

  const hasEntered = computed<boolean>(() => {
    const wanted = (awaited.value ?? lines.value[0])?.item;
    return entriesIn(id).some(
      (entry) => isActive(entry) && (list.value === "ballot" || entry.item === wanted),
    );
  });

  const entryBar = computed<string | undefined>(() => {
    const isBallot = list.value === "ballot";
    if (hasEntered.value) return t(isBallot ? "entry.entered" : "entry.listed");
    if (!(isBallot ? isBallotOpen : isWaitlistOpen)(campaign())) return t("entry.closed");
    const isOneLine =
      lines.value.length === 1 && lines.value.every(({ item }) => choice.isCounted(item));
    return isOneLine ? undefined : t("sale.chooseOne");
  });

  function startEntry(): void {
    if (awaited.value) choice.reduceTo(toRequestLines([awaited.value]));
    void router.push(`/campaigns/${id}/enter`);
  }

  return { list, awaited, hasEntered, entryBar, startEntry };
}
