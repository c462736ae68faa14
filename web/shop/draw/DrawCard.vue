<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { count } from "../../shared/format.ts";
import CampaignCard from "../catalogue/CampaignCard.vue";
import DrawPhase from "./DrawPhase.vue";
import { say } from "./messages.ts";

defineProps<{ campaign: CampaignSummary }>();

const prizesLeft = (n: number): string => say("draw.prizesLeft", { n, count: count(n) });
</script>

<template>
  <CampaignCard
    :campaign="campaign"
    :lead="say('draw.lead')"
    :highlight="prizesLeft(campaign.stock.available)"
  >
    <template #phase><DrawPhase :campaign="campaign" :stock="campaign.stock" /></template>
  </CampaignCard>
</template>
