<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import CampaignCard from "../catalogue/CampaignCard.vue";
import BoardPhase from "./BoardPhase.vue";
import { say } from "./messages.ts";
import { modeOf } from "./terms.ts";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <CampaignCard :campaign="campaign">
    <template #body>
      <BoardPhase :board="campaign" />
      <h2>{{ campaign.title }}</h2>
      <p class="muted">{{ say(`modeText.${modeOf(campaign)}`) }}</p>
      <strong>{{ say("board.openTasks", { n: campaign.board?.openTasks ?? 0 }) }}</strong>
    </template>
  </CampaignCard>
</template>

<style scoped>
strong {
  margin-top: auto;
  color: var(--brand);
  font-size: 18px;
}
</style>
