<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import CampaignCard from "../../catalogue/CampaignCard.vue";
import ShowCard from "./ShowCard.vue";

defineProps<{ campaign: CampaignSummary }>();
</script>

<template>
  <ShowCard v-if="campaign.showId" :campaign="campaign" :show-id="campaign.showId" />
  <CampaignCard v-else :campaign="campaign" />
</template>
