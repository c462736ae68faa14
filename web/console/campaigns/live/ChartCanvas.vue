<script setup lang="ts">
import { LineChart, PieChart } from "echarts/charts";
import { GridComponent, TooltipComponent } from "echarts/components";
import { type EChartsCoreOption, type EChartsType, init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from "vue";

use([LineChart, PieChart, GridComponent, TooltipComponent, CanvasRenderer]);

const props = defineProps<{ option: EChartsCoreOption }>();
const holder = useTemplateRef<HTMLElement>("holder");
let chart: EChartsType | undefined;
const resizing = new ResizeObserver(() => chart?.resize());

function draw(): void {
  chart?.setOption({ animation: false, ...props.option });
}

onMounted(() => {
  if (!holder.value) return;
  chart = init(holder.value);
  resizing.observe(holder.value);
  draw();
});
watch(() => props.option, draw);
onBeforeUnmount(() => {
  resizing.disconnect();
  chart?.dispose();
});
</script>

<template>
  <div ref="holder" class="canvas" />
</template>

<style scoped>
.canvas {
  height: 100%;
  overflow: hidden;
}
</style>
