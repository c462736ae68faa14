<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { money } from "../../shared/format.ts";
import CampaignCard from "../catalogue/CampaignCard.vue";
import PhaseLine from "../catalogue/PhaseLine.vue";
import StockBar from "../catalogue/StockBar.vue";
import { say } from "./messages.ts";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <CampaignCard :campaign="campaign">
    <template #body>
      <PhaseLine :campaign="campaign" :stock="campaign.stock" :when-open="say('offer.tag')" />
      <h2>{{ campaign.title }}</h2>
      <p class="muted">{{ say("offer.lead") }}</p>
      <p class="price">
        <span class="muted">{{ say("offer.from") }}</span>
        <strong>{{ money(campaign.priceFrom, campaign.currency) }}</strong>
      </p>
      <StockBar :stock="campaign.stock" />
    </template>
  </CampaignCard>
</template>

<style scoped>
.price {
  display: flex;
  gap: 6px;
  align-items: baseline;
  margin-top: auto;
}

strong {
  color: var(--brand);
  font-size: 22px;
  line-height: 1.2;
}
</style>
