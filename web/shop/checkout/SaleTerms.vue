<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { hourFacts } from "../catalogue/hours.ts";
import { isBeforeDraw } from "../lists/stages.ts";
import { t } from "../messages/translate.ts";
import { duration } from "../messages/wording.ts";
import { refundPolicy } from "../payment/refund-policy.ts";
import { chargeFacts } from "../pricing/wording.ts";
import FactList from "../ui/FactList.vue";

const props = defineProps<{ campaign: Campaign }>();

const facts = computed<[string, string | null][]>(() => {
  const { perUserLimit, holdSeconds, items, fees, shipping } = props.campaign;
  const isFree = fees.length === 0 && !shipping && items.every(({ price }) => price === 0);
  // A ballot's offers have their own time to pay.
  const hasHolds = !isFree && !isBeforeDraw(props.campaign);
  return [
    ...hourFacts(props.campaign),
    [t("sale.perPerson"), perUserLimit === null ? null : t("sale.units", { n: perUserLimit })],
    ...chargeFacts(props.campaign),
    [t("sale.payment"), hasHolds ? t("sale.hold", { duration: duration(holdSeconds) }) : null],
    [t("refund.title"), isFree ? null : refundPolicy(props.campaign)],
  ];
});
</script>

<template>
  <section class="card stack">
    <h2>{{ t("sale.about") }}</h2>
    <p v-if="campaign.description" class="typed">{{ campaign.description }}</p>
    <FactList :facts="facts" />
  </section>
</template>
