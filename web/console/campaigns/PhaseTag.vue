<script setup lang="ts">
import type { Campaign, CampaignSummary } from "rushgate/client";
import { computed } from "vue";
import { phaseOf } from "../../shared/phase.ts";
import { say } from "./kinds.ts";

const { campaign, now } = defineProps<{ campaign: CampaignSummary | Campaign; now: number }>();
const phase = computed(() => (campaign.cancelledAt ? "cancelled" : phaseOf(campaign, now)));
/** Until its draw, a ballot sells nothing, whatever the campaign's hours. */
const ballotState = computed(() => {
  const { ballot } = campaign;
  if (!ballot || ballot.drawnAt || !["upcoming", "open"].includes(phase.value)) return undefined;
  return now < Date.parse(ballot.entriesCloseAt) ? "open" : "closed";
});

const tones = {
  draft: "info",
  upcoming: "primary",
  open: "success",
  paused: "warning",
  ended: "info",
  cancelled: "danger",
} as const;
</script>

<template>
  <el-tag :type="tones[phase]" disable-transitions>{{
    say(campaign, ballotState ? `ballotState.${ballotState}` : `phase.${phase}`)
  }}</el-tag>
</template>
