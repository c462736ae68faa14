<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { computed } from "vue";
import { count } from "../../../shared/format.ts";
import { phaseOf } from "../../../shared/phase.ts";
import { now } from "../../app/clock.ts";
import CampaignCard from "../../catalogue/CampaignCard.vue";
import DrawPhase from "./DrawPhase.vue";
import { useLivePool } from "./live-pool.ts";
import { say } from "./messages.ts";

const props = defineProps<{ campaign: CampaignSummary }>();

const pool = useLivePool(props.campaign.id);
const counted = (n: number): { n: number; count: string } => ({ n, count: count(n) });
const prizes = computed<string>(() => {
  const phase = phaseOf(props.campaign, now.value);
  if (!pool.value || phase === "upcoming" || phase === "ended")
    return say("draw.prizesInAll", counted(props.campaign.stock.total));
  const { today, inAll } = pool.value;
  if (today === inAll) return say("draw.prizesLeft", counted(today));
  return today === 0 ? say("draw.noneToday") : say("draw.leftToday", counted(today));
});
</script>

<template>
  <CampaignCard :campaign="campaign" :lead="say('draw.lead')" :highlight="prizes">
    <template #phase><DrawPhase :campaign="campaign" :stock="campaign.stock" /></template>
  </CampaignCard>
</template>
