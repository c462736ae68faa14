<script setup lang="ts">
import { computed } from "vue";
import { secondsUntil } from "../app/clock.ts";
import { t } from "../messages/translate.ts";

const props = defineProps<{ label: string; until: string }>();

const text = computed<string>(() => {
  const seconds = secondsUntil(Date.parse(props.until));
  const days = Math.floor(seconds / 86_400);
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days > 0 ? `${t("time.days", { n: days })} ${clock}` : clock;
});
</script>

<template>
  <span class="countdown">
    {{ label }} <strong role="timer">{{ text }}</strong>
  </span>
</template>

<style scoped>
.countdown {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
