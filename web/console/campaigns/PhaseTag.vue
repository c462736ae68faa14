<script setup lang="ts">
import type { Phase } from "../../shared/phase.ts";
import { t } from "../messages/translate.ts";

defineProps<{ phase: Phase }>();

const tones = {
  draft: "info",
  upcoming: "primary",
  open: "success",
  paused: "warning",
  ended: "info",
} as const;
</script>

<template>
  <el-tag :type="tones[phase]" disable-transitions>{{ t(`phase.${phase}`) }}</el-tag>
</template>
