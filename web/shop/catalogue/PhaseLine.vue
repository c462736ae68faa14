<script setup lang="ts">
import type { Campaign, CampaignSummary } from "rushgate/client";
import { computed } from "vue";
import { type Phase, phaseOf } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";
import { t } from "../messages/translate.ts";
import CountDown from "../ui/CountDown.vue";
import StatusTag from "../ui/StatusTag.vue";
import type { Tone } from "../ui/tone.ts";
import { type Stock, shortageOf } from "./stock.ts";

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

const phase = computed<Phase>(() => phaseOf(props.campaign, now.value));
</script>

<template>
  <div class="spread line">
    <StatusTag v-if="campaign.cancelledAt" tone="plain">{{ t("phase.cancelled") }}</StatusTag>
    <StatusTag v-else-if="phase === 'open' && shortageOf(stock) === 'sold_out'" tone="plain">
      {{ whenGone ?? t("stock.sold_out") }}
    </StatusTag>
    <StatusTag v-else :tone="tones[phase]">{{
      (phase === "open" && whenOpen) || t(`phase.${phase}`)
    }}</StatusTag>
    <CountDown
      v-if="phase === 'upcoming' && campaign.opensAt"
      :label="t('time.opensIn')"
      :until="campaign.opensAt"
    />
    <CountDown
      v-else-if="phase === 'open' && campaign.closesAt"
      :label="t('time.closesIn')"
      :until="campaign.closesAt"
    />
  </div>
</template>

<style scoped>
.line {
  font-size: 14px;
}
</style>
