<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import CampaignCard from "../../catalogue/CampaignCard.vue";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import { say } from "./messages.ts";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <CampaignCard :campaign="campaign" :lead="say('offer.lead')" :price-label="say('offer.from')">
    <template #phase>
      <PhaseLine :campaign="campaign" :stock="campaign.stock" :when-open="say('offer.tag')" />
    </template>
  </CampaignCard>
</template>
