<script setup lang="ts">
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import type { SaleState } from "./sale-state.ts";
import { totalOf } from "./selection.ts";

const props = defineProps<{ sale: SaleState }>();

const sentences = computed<string[]>(() => {
  const { changedTerms, purchase, phase, lines, currency } = props.sale;
  // The message for `wrong_amount` already gives the new total.
  if (phase.value === "ended" || purchase.refusal.value?.code === "wrong_amount") return [];
  const former = changedTerms.formerTotal.value;
  const total = money(totalOf(lines.value), currency.value);
  return [
    former !== undefined &&
      t("purchase.repriced", { former: money(former, currency.value), total }),
    changedTerms.wasReduced.value && t("purchase.reduced", { total }),
    purchase.isHeldBack.value && t("purchase.heldBack"),
  ].filter((sentence) => sentence !== false);
});
</script>

<template>
  <NoticeBox v-if="sentences.length > 0" tone="wait">{{ sentences.join(" ") }}</NoticeBox>
</template>
