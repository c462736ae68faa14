<script setup lang="ts">
import { coloursOf, type Tone } from "./tone.ts";

defineProps<{ tone: Tone }>();

const icons: Record<Tone, string> = {
  good: "passed",
  wait: "clock-o",
  bad: "warning-o",
  info: "info-o",
  plain: "info-o",
};
</script>

<template>
  <div class="notice" :style="coloursOf(tone)">
    <VanIcon class="icon" :name="icons[tone]" aria-hidden="true" />
    <p><slot /></p>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: 8px;
  padding: 10px 12px;
  border-radius: 10px;
  font-size: 14px;
}

.icon {
  font-size: 16px;
  line-height: 21px;
}
</style>
