<script setup lang="ts">
import type { EChartsCoreOption } from "echarts/core";
import { computed } from "vue";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import {
  type FullCampaign,
  type Stock,
  stockLabel,
  stockStateColours,
  stockStates,
} from "../campaign.ts";
import { say } from "../kinds.ts";
import ColourKey from "./ColourKey.vue";
import LazyChart from "./LazyChart.vue";

const props = defineProps<{ stock: Stock; campaign: FullCampaign }>();

const option = computed<EChartsCoreOption>(() => ({
  series: {
    type: "pie",
    radius: ["64%", "98%"],
    silent: true,
    stillShowZeroSum: false,
    label: { show: false },
    data: stockStates.map((part) => ({
      value: props.stock[part],
      itemStyle: { color: stockStateColours[part] },
    })),
  },
}));
</script>

<template>
  <section class="card" aria-labelledby="stock-title">
    <h2 id="stock-title">{{ t("live.stock") }}</h2>
    <div class="beside">
      <LazyChart class="chart" :option="option" />
      <dl class="facts">
        <template v-for="part in stockStates" :key="part">
          <dt>
            <ColourKey :colour="stockStateColours[part]">{{
              say(campaign, stockLabel(campaign, part))
            }}</ColourKey>
          </dt>
          <dd>{{ count(stock[part]) }}</dd>
        </template>
        <dt><ColourKey colour="transparent">{{ t("stock.total") }}</ColourKey></dt>
        <dd>{{ count(stock.total) }}</dd>
      </dl>
    </div>
  </section>
</template>

<style scoped>
.beside {
  display: grid;
  grid-template-columns: 124px 1fr;
  align-items: center;
  gap: 24px;
}

.chart {
  height: 124px;
}

dd {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
</style>
