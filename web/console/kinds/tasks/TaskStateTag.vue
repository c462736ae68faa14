<script setup lang="ts">
import type { Item } from "rushgate/client";
import { computed } from "vue";
import { type FullCampaign, hasEnded } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";

const props = defineProps<{ board: FullCampaign; task: Item }>();

const tones = {
  scheduled: "info",
  open: "success",
  held: "warning",
  taken: "primary",
  ended: "danger",
  closed: "info",
  withdrawn: "info",
} as const;

const state = computed<keyof typeof tones>(() => {
  const { available, held, task } = props.task;
  const phase = task?.phase ?? "open";
  if (phase === "withdrawn") return phase;
  if (available > 0) return phase !== "ended" && hasEnded(props.board) ? "closed" : phase;
  return held > 0 ? "held" : "taken";
});
</script>

<template>
  <el-tag :type="tones[state]" disable-transitions>{{ t(`taskState.${state}`) }}</el-tag>
</template>
