<script setup lang="ts">
import { kindIcons } from "./kind-icons.ts";
import type { SeatKind } from "./seats.ts";

defineProps<{ kind: SeatKind }>();
</script>

<template>
  <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="kindIcons[kind]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 16px;
  height: 16px;
  vertical-align: -3px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
