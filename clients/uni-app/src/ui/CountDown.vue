<script setup lang="ts">
import { computed } from "vue";
import { now } from "../session/waking.ts";
import { duration } from "../words/format.ts";

const props = defineProps<{ label: string; until: string }>();
const leftMs = computed<number>(() => Date.parse(props.until) - now.value);
</script>

<template>
  <view class="count-down" :class="{ urgent: leftMs < 60_000 }">
    {{ label }} {{ duration(leftMs) }}
  </view>
</template>

<style scoped>
.count-down {
  color: var(--wait);
  font-size: 14px;
  font-variant-numeric: tabular-nums;
}

.urgent {
  color: var(--brand);
  font-weight: 600;
}
</style>
