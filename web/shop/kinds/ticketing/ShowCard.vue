<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { computed } from "vue";
import { phaseOf } from "../../../shared/phase.ts";
import { now } from "../../app/clock.ts";
import CampaignCard from "../../catalogue/CampaignCard.vue";
import { sumStock } from "../../catalogue/stock.ts";
import { withFees } from "../../pricing/prices.ts";
import { useLiveShow } from "./live-show.ts";
import { say } from "./messages.ts";

/** `campaign` is any of the show's performances, and is shown until the show has loaded. */
const props = defineProps<{ campaign: CampaignSummary; showId: string }>();

const { show } = useLiveShow(props.showId);

/** The nights that are still to come, as if they were one campaign. */
const summary = computed<CampaignSummary>(() => {
  if (!show.value) return props.campaign;
  const { title, poster, performances } = show.value;
  const coming = performances.filter((night) => phaseOf(night, now.value) !== "ended");
  const nights = coming.length > 0 ? coming : performances;
  const next = nights.find((night) => phaseOf(night, now.value) === "open") ?? nights[0];
  const tiers = nights.flatMap(({ items }) => items);
  // Each night has its own fees, so the card takes the charges of the cheapest.
  const [lowest] = nights
    .filter(({ currency }) => currency === next?.currency)
    .flatMap((night) => night.items.map(({ price }) => ({ night, price })))
    .sort((one, other) => withFees(one.night, one.price) - withFees(other.night, other.price));
  const { fees, shipping, tax } = lowest?.night ?? props.campaign;
  return {
    ...props.campaign,
    ...next,
    title,
    pictures: poster ? [poster] : (next?.pictures ?? []),
    closesAt: nights.at(-1)?.closesAt ?? null,
    priceFrom: lowest?.price ?? 0,
    ...{ fees, shipping, tax },
    stock: sumStock(tiers),
  };
});
</script>

<template>
  <CampaignCard :campaign="summary" :to="`/shows/${showId}`">
    <template v-if="show">· {{ say("show.count", { n: show.performances.length }) }}</template>
  </CampaignCard>
</template>
