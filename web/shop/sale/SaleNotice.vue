<script setup lang="ts">
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { shortageOf } from "../catalogue/stock.ts";
import { explain, t } from "../messages/translate.ts";
import { isHeldByMe } from "../orders/own-holds.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import type { Tone } from "../ui/tone.ts";
import type { SaleState } from "./sale-state.ts";
import { type ShortLine, totalOf } from "./selection.ts";

type Notice = { tone: Tone; text: string; linksToOrders?: boolean; canWithdraw?: boolean };

const props = defineProps<{ sale: SaleState }>();

function aboutOrderInFlight(): Notice | undefined {
  const { progress, refusal, isUnanswered } = props.sale.purchase;
  if (progress.value === "pending") return { tone: "info", text: t("purchase.inLine") };
  if (progress.value === "pass_required")
    return { tone: "info", text: t("access.inRoom"), canWithdraw: true };
  if (progress.value === "challenge_required") return { tone: "info", text: t("access.checking") };
  if (progress.value === "rate_limited") return { tone: "wait", text: t("problem.rate_limited") };
  if (progress.value) return { tone: "info", text: t("purchase.retrying") };
  if (!isUnanswered.value) return undefined;
  const reason = refusal.value ? `${explain(refusal.value)} ` : "";
  return { tone: "wait", text: reason + t("purchase.unanswered"), linksToOrders: true };
}

function aboutNewPrice(): Notice {
  const { lines, currency, purchase } = props.sale;
  const total = totalOf(lines.value);
  // The refusal can arrive a moment before the new prices do.
  const text =
    total === purchase.sentAmount.value
      ? t("problem.wrong_amount")
      : t("purchase.newTotal", { total: money(total, currency.value) });
  return { tone: "wait", text };
}

function aboutShortage({ code, item }: ShortLine): Notice {
  const values = { name: item.name };
  if (code === "all_held" && isHeldByMe(props.sale.campaignId, item.key)) {
    return { tone: "info", text: t("purchase.heldByMe", values), linksToOrders: true };
  }
  if (code === "all_held") return { tone: "wait", text: t("purchase.all_held", values) };
  const isGone = shortageOf(item) === "sold_out";
  return { tone: "bad", text: t(isGone ? "purchase.sold_out" : "purchase.fewLeft", values) };
}

/** The one thing that matters most just now. */
const notice = computed<Notice | undefined>(() => {
  const { purchase, phase, shortLine, isBackInStock } = props.sale;
  // The counts may already include this very order, which would then look like someone else's.
  if (purchase.progress.value === "sending") return undefined;
  const inFlight = aboutOrderInFlight();
  if (inFlight) return inFlight;
  if (props.sale.isCancelled.value) return { tone: "wait", text: t("sale.cancelled") };
  if (phase.value === "ended") return { tone: "plain", text: t("problem.closed") };
  if (phase.value === "paused") return { tone: "wait", text: t("problem.paused") };
  if (shortLine.value) return aboutShortage(shortLine.value);
  const refusal = purchase.refusal.value;
  if (refusal?.code === "wrong_amount") return aboutNewPrice();
  if (refusal) {
    return { tone: "bad", text: explain(refusal), linksToOrders: refusal.code === "limit_reached" };
  }
  const isNews = isBackInStock.value && phase.value === "open";
  return isNews ? { tone: "good", text: t("purchase.backInStock") } : undefined;
});
</script>

<template>
  <NoticeBox v-if="notice" :tone="notice.tone">
    {{ notice.text }}
    <RouterLink v-if="notice.linksToOrders" class="link" to="/orders">
      {{ t("nav.myOrders") }}
    </RouterLink>
    <button v-if="notice.canWithdraw" class="link" type="button" @click="sale.purchase.withdraw">
      {{ t("access.stop") }}
    </button>
  </NoticeBox>
</template>

<style scoped>
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
