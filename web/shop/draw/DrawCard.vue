<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { count } from "../../shared/format.ts";
import CampaignCard from "../catalogue/CampaignCard.vue";
import DrawPhase from "./DrawPhase.vue";
import { say } from "./messages.ts";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <CampaignCard :campaign="campaign">
    <template #body>
      <DrawPhase :campaign="campaign" :stock="campaign.stock" />
      <h2>{{ campaign.title }}</h2>
      <p class="muted">{{ say("draw.lead") }}</p>
      <strong>
        {{
          say("draw.prizesLeft", {
            n: campaign.stock.available,
            count: count(campaign.stock.available),
          })
        }}
      </strong>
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
