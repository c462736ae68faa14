<script setup lang="ts">
import type { Item } from "rushgate/client";
import { computed } from "vue";
import { t } from "../../messages/translate.ts";

const props = defineProps<{ task: Item }>();

const tones = {
  scheduled: "info",
  open: "success",
  held: "warning",
  taken: "primary",
  ended: "danger",
  withdrawn: "info",
} as const;

const state = computed<keyof typeof tones>(() => {
  const { available, held, task } = props.task;
  const phase = task?.phase ?? "open";
  if (phase === "withdrawn" || available > 0) return phase;
  return held > 0 ? "held" : "taken";
});
</script>

<template>
  <el-tag :type="tones[state]" disable-transitions>{{ t(`taskState.${state}`) }}</el-tag>
</template>
