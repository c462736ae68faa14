<script setup lang="ts">
import { computed, onScopeDispose } from "vue";
import { useRouter } from "vue-router";
import { count, money } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { userId } from "../app/session.ts";
import { explain, t } from "../messages/translate.ts";
import { tellAbout } from "../notices/order-notices.ts";
import OrderLink from "../orders/OrderLink.vue";
import { findOwnHold } from "../orders/own-holds.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import type { Tone } from "../ui/tone.ts";
import type { SaleState } from "./sale-state.ts";
import type { ShortLine } from "./selection.ts";

interface Notice {
  readonly tone: Tone;
  readonly text: string;
  /** Links to this order, or to all of them if it has no number. */
  readonly order?: { readonly no?: string };
  readonly action?: { readonly label: string; run(): void };
}

const props = defineProps<{ sale: SaleState }>();

const router = useRouter();
const goTo = (page: string) => (): void =>
  void router.push(`/campaigns/${props.sale.campaignId}${page}`);

// The hold may be the shopper's own, from another device. Asking at sell-out would add a query
// for the whole crowd, so the page asks only when someone comes back to it.
async function lookForOwnHold(): Promise<void> {
  if (userId.value === null || !props.sale.shortLine.value?.item.held || notice.value?.order)
    return;
  const result = await client.get("/v1/orders", { query: { limit: 5 } });
  if (result.ok) result.data.data.forEach(tellAbout);
}
addEventListener("focus", lookForOwnHold);
onScopeDispose(() => removeEventListener("focus", lookForOwnHold));

function aboutOrderInFlight(): Notice | undefined {
  const { progress, refusal, isUnanswered, withdraw } = props.sale.purchase;
  if (progress.value === "pending") return { tone: "info", text: t("purchase.inLine") };
  if (progress.value === "pass_required")
    return {
      tone: "info",
      text: t("access.inRoom"),
      action: { label: t("access.stop"), run: withdraw },
    };
  if (progress.value === "challenge_required") return { tone: "info", text: t("access.checking") };
  if (progress.value === "rate_limited") return { tone: "wait", text: t("problem.rate_limited") };
  if (progress.value) return { tone: "info", text: t("purchase.retrying") };
  if (!isUnanswered.value) return undefined;
  const reason = refusal.value ? `${explain(refusal.value)} ` : "";
  return { tone: "wait", text: reason + t("purchase.unanswered"), order: {} };
}

function aboutNewPrice(): Notice {
  const { cost, currency, purchase } = props.sale;
  const total = cost.value.amount;
  // The refusal can arrive a moment before the new prices do.
  const text =
    total === purchase.sentAmount.value
      ? t("problem.wrong_amount")
      : t("purchase.newTotal", { total: money(total, currency.value) });
  return { tone: "wait", text };
}

function aboutShortage({ code, item, left }: ShortLine): Notice {
  const values = { name: item.name, count: count(left) };
  const run = props.sale.takeWhatIsLeft.value;
  const action = run && { label: t(left > 0 ? "purchase.take" : "purchase.remove", values), run };
  const order = findOwnHold(props.sale.campaignId, (line) => line.item === item.key);
  if (order && item.available === 0)
    return { tone: "info", text: t("purchase.heldByMe", values), order, action };
  if (item.available > 0) {
    const text = t(code === "all_held" ? "purchase.fewFree" : "purchase.fewLeft", values);
    return { tone: "wait", text, order, action };
  }
  const time = props.sale.moreAt.value;
  if (time && item.held === 0)
    return { tone: "wait", text: t("round.moreAt", { ...values, time }), action };
  const why = code === "all_held" ? code : item.held > 0 ? "fewHeld" : code;
  return { tone: why === "sold_out" ? "bad" : "wait", text: t(`purchase.${why}`, values), action };
}

function aboutEntry(): Notice | undefined {
  const { purchase, list, isBackInStock } = props.sale;
  const { code, item, entryId } = purchase.refusal.value ?? {};
  if (entryId)
    return {
      tone: "wait",
      text: t("entry.twice"),
      action: { label: t("order.again"), run: goTo("") },
    };
  if (code === "closed") return { tone: "plain", text: t("entry.closed") };
  const isOnSale = isBackInStock.value || (code === "wrong_state" && item);
  if (list.value !== "waitlist" || !isOnSale) return undefined;
  const action = { label: t("entry.order"), run: goTo("/checkout") };
  return { tone: "good", text: t("entry.onSale"), action };
}

/** The one thing that matters most just now. */
const notice = computed<Notice | undefined>(() => {
  const { purchase, phase, shortLine, isBackInStock, list } = props.sale;
  // The counts may already include this very order, which would then look like someone else's.
  if (purchase.progress.value === "sending") return undefined;
  const inFlight = aboutOrderInFlight();
  if (inFlight) return inFlight;
  if (props.sale.isCancelled.value) return { tone: "wait", text: t("sale.cancelled") };
  if (phase.value === "ended") return { tone: "plain", text: t("problem.closed") };
  if (phase.value === "paused") return { tone: "wait", text: t("problem.paused") };
  const aboutChoice = list.value ? aboutEntry() : shortLine.value && aboutShortage(shortLine.value);
  if (aboutChoice) return aboutChoice;
  const { code, lockedItem } = props.sale;
  const codeProblem = code.checked.value && code.problem.value;
  if (codeProblem) return { tone: "bad", text: explain(codeProblem) };
  // A code that waits for its check, or for the shopper to sign in, may yet unlock it.
  const isUnchecked = code.typed.value && !code.checked.value && !code.problem.value;
  if (lockedItem.value && !isUnchecked)
    return { tone: "wait", text: t("code.neededFor", { name: lockedItem.value.name }) };
  const refusal = purchase.refusal.value;
  if (refusal?.code === "wrong_amount") return aboutNewPrice();
  if (refusal?.code === "limit_reached")
    return { tone: "bad", text: explain(refusal), order: findOwnHold(props.sale.campaignId) ?? {} };
  if (refusal?.why === "not_registered")
    return {
      tone: "bad",
      text: explain(refusal),
      action: { label: t("entry.register"), run: goTo("") },
    };
  if (refusal) return { tone: "bad", text: explain(refusal) };
  const isNews = isBackInStock.value && phase.value === "open" && !list.value;
  return isNews ? { tone: "good", text: t("purchase.backInStock") } : undefined;
});
</script>

<template>
  <NoticeBox v-if="notice" :tone="notice.tone">
    {{ notice.text }}
    <OrderLink v-if="notice.order" :no="notice.order.no" />
    <button v-if="notice.action" class="link" type="button" @click="notice.action.run">
      {{ notice.action.label }}
    </button>
  </NoticeBox>
</template>
