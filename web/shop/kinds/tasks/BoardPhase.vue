<script setup lang="ts">
import type { Campaign, CampaignSummary } from "rushgate/client";
import { phaseOf } from "../../../shared/phase.ts";
import { now } from "../../app/clock.ts";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import { sumStock } from "../../catalogue/stock.ts";
import { t } from "../../messages/translate.ts";
import CountDown from "../../ui/CountDown.vue";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import { modeOf } from "./terms.ts";

defineProps<{ board: Campaign | CampaignSummary }>();
</script>

<template>
  <!-- An open board is never sold out, since more tasks can come. -->
  <div v-if="phaseOf(board, now) === 'open'" class="spread line">
    <StatusTag tone="good">{{ say(`mode.${modeOf(board)}`) }}</StatusTag>
    <CountDown v-if="board.closesAt" :label="t('time.closesIn')" :until="board.closesAt" />
  </div>
  <PhaseLine v-else :campaign="board" :stock="sumStock([])" />
</template>

<style scoped>
.line {
  font-size: 14px;
}
</style>
