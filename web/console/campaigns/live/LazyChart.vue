<script setup lang="ts">
import type { EChartsCoreOption } from "echarts/core";
import { defineAsyncComponent } from "vue";

defineProps<{ option: EChartsCoreOption }>();

const ChartCanvas = defineAsyncComponent(() => import("./ChartCanvas.vue"));
</script>

<template>
  <!-- Hidden from screen readers, because each chart has its figures in text beside it. -->
  <div aria-hidden="true"><ChartCanvas :option="option" /></div>
</template>
