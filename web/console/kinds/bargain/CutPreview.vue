<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import { computed, shallowRef, watch } from "vue";
import {
  type CutTerms,
  faultOfCutTerms,
  sampleCuts,
} from "../../../../src/kinds/bargain/rules/cuts.ts";
import { count, money } from "../../../shared/format.ts";
import { fieldMessage } from "../../messages/explain.ts";
import { t } from "../../messages/translate.ts";

const props = defineProps<{ cutTerms: CutTerms; currency: string }>();

const maxBars = 60;
const maxListed = 12;
const fault = computed(() => faultOfCutTerms(props.cutTerms));
const cuts = shallowRef<number[]>([]);

function resample(): void {
  const random = (bound: number): number => Math.floor(Math.random() * bound);
  cuts.value = fault.value ? [] : sampleCuts(props.cutTerms, random);
}
watch(() => JSON.stringify(props.cutTerms), resample, { immediate: true });

/** Percentages of the tallest. In a long bargain, a bar is the average of a run of helps. */
const heights = computed(() => {
  const run = Math.ceil(cuts.value.length / maxBars);
  const averages = [];
  for (let start = 0; start < cuts.value.length; start += run) {
    const part = cuts.value.slice(start, start + run);
    averages.push(part.reduce((sum, cut) => sum + cut) / part.length);
  }
  const tallest = Math.max(...averages);
  return averages.map((average) => Math.max((100 * average) / tallest, 1));
});

const summary = computed(() =>
  t("curve.summary", {
    cuts: count(props.cutTerms.cuts),
    from: money(props.cutTerms.startPrice, props.currency),
    to: money(props.cutTerms.floorPrice, props.currency),
  }),
);
</script>

<template>
  <p v-if="fault" class="fault" role="status">
    {{ t("curve.fault", { reason: fieldMessage(fault.message) }) }}
  </p>
  <div v-else class="preview">
    <div class="row spread">
      <p>{{ summary }}</p>
      <el-button :icon="Refresh" size="small" @click="resample">{{ t("curve.again") }}</el-button>
    </div>
    <svg
      :viewBox="`0 0 ${Math.max(heights.length, maxListed)} 100`"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <rect
        v-for="(height, index) in heights"
        :key="index"
        :x="index"
        :y="100 - height"
        width="0.8"
        :height="height"
      />
    </svg>
    <ol class="row" :aria-label="t('curve.sample')">
      <li v-for="(cut, index) in cuts.slice(0, maxListed)" :key="index">
        {{ money(cut, currency) }}
      </li>
    </ol>
    <p v-if="cuts.length > maxListed" class="muted">
      {{ t("curve.more", { more: count(cuts.length - maxListed) }) }}
    </p>
  </div>
</template>

<style scoped>
.preview,
.fault {
  display: grid;
  gap: 10px;
  padding: 12px 14px;
  border-radius: 8px;
  background: var(--ground);
}

.fault {
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}

svg {
  width: 100%;
  height: 72px;
  fill: var(--el-color-primary);
}

ol {
  margin: 0;
  padding: 0;
  list-style: none;
  font-variant-numeric: tabular-nums;
}

li {
  padding: 0 8px;
  border-radius: 4px;
  background: #fff;
}
</style>
