<script setup lang="ts">
import { computed } from "vue";
import { secondsUntil } from "../app/clock.ts";
import { t } from "../messages/translate.ts";
import CountDown from "../ui/CountDown.vue";

const props = defineProps<{ until: string; label?: string }>();

// Only the server can expire the order: a payment may be confirmed in the last instant.
const isOver = computed<boolean>(() => secondsUntil(Date.parse(props.until)) === 0);
</script>

<template>
  <p class="hold">
    <template v-if="isOver">{{ t("order.timeUp") }}</template>
    <CountDown v-else :label="label ?? t('order.timeLeft')" :until="until" />
  </p>
</template>

<style scoped>
.hold {
  color: var(--wait);
}
</style>
