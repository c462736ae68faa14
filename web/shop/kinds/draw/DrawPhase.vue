<script setup lang="ts">
import type { Campaign, CampaignSummary } from "rushgate/client";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import type { Stock } from "../../catalogue/stock.ts";
import { say } from "./messages.ts";

defineProps<{ campaign: Campaign | CampaignSummary; stock: Stock }>();
</script>

<template>
  <PhaseLine
    :campaign="campaign"
    :stock="stock"
    :when-open="say('draw.tag')"
    :when-gone="say('draw.gone')"
  />
</template>
