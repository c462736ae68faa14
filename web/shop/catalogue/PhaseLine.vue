<script setup lang="ts">
import type { Campaign, CampaignSummary } from "rushgate/client";
import { computed } from "vue";
import { hoursOf, type Phase, phaseOf } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";
import { isBallotOpen, isBeforeDraw } from "../lists/stages.ts";
import { t } from "../messages/translate.ts";
import CountDown from "../ui/CountDown.vue";
import StatusTag from "../ui/StatusTag.vue";
import type { Tone } from "../ui/tone.ts";
import { type Stock, shortageOf, showsItems } from "./stock.ts";

const props = defineProps<{
  campaign: Campaign | CampaignSummary;
  stock: Stock;
  /** In place of "On sale" and "Sold out". */
  whenOpen?: string;
  whenGone?: string;
}>();

const tones: Record<Phase, Tone> = {
  draft: "info",
  upcoming: "info",
  open: "bad",
  paused: "wait",
  ended: "plain",
};

// A sale whose items are all hidden has nothing to show, and is not sold out.
const isGone = computed<boolean>(
  () => shortageOf(props.stock) === "sold_out" && (showsItems(props.campaign) || !!props.whenGone),
);
const phase = computed<Phase>(() => phaseOf(props.campaign, now.value));
const opensAt = computed<string | null>(() => hoursOf(props.campaign, now.value).opensAt);
const closesAt = computed<string | null>(() => hoursOf(props.campaign, now.value).closesAt);
const showsBallot = computed<boolean>(
  () => isBeforeDraw(props.campaign) && (phase.value === "upcoming" || phase.value === "open"),
);
</script>

<template>
  <div v-if="showsBallot && campaign.ballot" class="spread line">
    <template v-if="isBallotOpen(campaign)">
      <StatusTag tone="info">{{ t("ballot.tag") }}</StatusTag>
      <CountDown :label="t('ballot.closesIn')" :until="campaign.ballot.entriesCloseAt" />
    </template>
    <StatusTag v-else tone="wait">{{ t("ballot.closed") }}</StatusTag>
  </div>
  <div v-else class="spread line">
    <StatusTag v-if="campaign.cancelledAt" tone="plain">{{ t("phase.cancelled") }}</StatusTag>
    <StatusTag v-else-if="phase === 'open' && isGone" tone="plain">
      {{ whenGone ?? t(campaign.waitlist ? "entry.gone" : "stock.sold_out") }}
    </StatusTag>
    <StatusTag v-else :tone="tones[phase]">{{
      (phase === "open" && whenOpen) || t(`phase.${phase}`)
    }}</StatusTag>
    <StatusTag v-if="campaign.ballot" class="ballot" tone="info">
      {{ t(campaign.ballot.drawnAt ? "ballot.drawn" : "ballot.tag") }}
    </StatusTag>
    <CountDown v-if="phase === 'upcoming' && opensAt" :label="t('time.opensIn')" :until="opensAt" />
    <CountDown
      v-else-if="phase === 'open' && closesAt"
      :label="t('time.closesIn')"
      :until="closesAt"
    />
  </div>
</template>

<style scoped>
.ballot {
  margin-right: auto;
}

.line {
  font-size: 14px;
}
</style>
