<script setup lang="ts">
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import type { SaleState } from "./sale-state.ts";

const props = defineProps<{ sale: SaleState }>();

const sentences = computed<string[]>(() => {
  const { changedTerms, purchase, phase, cost, currency } = props.sale;
  // The message for `wrong_amount` already gives the new total.
  if (phase.value === "ended" || purchase.refusal.value?.code === "wrong_amount") return [];
  const former = changedTerms.formerTotal.value;
  const reduction = changedTerms.reduction.value;
  const total = money(cost.value.amount, currency.value);
  return [
    former !== undefined &&
      t("purchase.repriced", { former: money(former, currency.value), total }),
    reduction !== undefined && t(`purchase.${reduction}`, { total }),
    purchase.isHeldBack.value && t("purchase.heldBack"),
  ].filter((sentence) => sentence !== false);
});
</script>

<template>
  <NoticeBox v-if="sentences.length > 0" tone="wait">{{ sentences.join(" ") }}</NoticeBox>
</template>
