<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import CampaignCard from "../../catalogue/CampaignCard.vue";
import BoardPhase from "./BoardPhase.vue";
import { say } from "./messages.ts";
import { modeOf } from "./terms.ts";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <CampaignCard
    :campaign="campaign"
    :lead="say(`modeText.${modeOf(campaign)}`)"
    :highlight="say('board.openTasks', { n: campaign.board?.openTasks ?? 0 })"
  >
    <template #phase><BoardPhase :board="campaign" /></template>
  </CampaignCard>
</template>
