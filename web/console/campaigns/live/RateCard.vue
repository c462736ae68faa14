<script setup lang="ts">
import type { EChartsCoreOption } from "echarts/core";
import { computed } from "vue";
import { count } from "../../../shared/format.ts";
import { locale } from "../../../shared/language.ts";
import { t } from "../../messages/translate.ts";
import { refusedIn, type Second, type Summary } from "./activity.ts";
import ColourKey from "./ColourKey.vue";
import LazyChart from "./LazyChart.vue";

const props = defineProps<{ seconds: readonly Second[]; summary: Summary; timeZone: string }>();

const colours = { orders: "#2456c4", refusals: "#d0675c" };

function line(name: keyof typeof colours, data: number[]): object {
  return {
    type: "line",
    name: t(`live.${name}`),
    data,
    color: colours[name],
    showSymbol: false,
    areaStyle: { opacity: 0.08 },
  };
}

const option = computed<EChartsCoreOption>(() => {
  const { seconds, timeZone } = props;
  const clock = new Intl.DateTimeFormat(locale.value, {
    timeStyle: "medium",
    hourCycle: "h23",
    timeZone,
  });
  return {
    grid: { left: 0, right: 8, top: 10, bottom: 0 },
    // The default tooltip is HTML with inline styles, which the content policy forbids.
    tooltip: { trigger: "axis", renderMode: "richText", confine: true },
    xAxis: {
      type: "category",
      boundaryGap: false,
      data: seconds.map(({ at }) => clock.format(new Date(at))),
      axisLabel: { interval: 19, hideOverlap: true },
      axisLine: { lineStyle: { color: "#c3c9d4" } },
    },
    yAxis: {
      type: "value",
      minInterval: 1,
      splitNumber: 3,
      splitLine: { lineStyle: { color: "#edf0f4" } },
    },
    series: [
      line("refusals", seconds.map(refusedIn)),
      line(
        "orders",
        seconds.map(({ orders }) => orders),
      ),
    ],
  };
});
</script>

<template>
  <section class="card">
    <div class="row spread head">
      <h2>{{ t("live.perSecond") }}</h2>
      <div class="row">
        <ColourKey :colour="colours.orders">{{ t("live.orders") }}</ColourKey>
        <ColourKey :colour="colours.refusals">{{ t("live.refusals") }}</ColourKey>
      </div>
    </div>
    <LazyChart class="chart" :option="option" />
    <p class="muted">
      {{
        t("live.summary", {
          orders: count(summary.orders),
          refused: count(summary.refused),
          peak: count(summary.peak),
        })
      }}
    </p>
  </section>
</template>

<style scoped>
.head {
  align-items: baseline;
}

.chart {
  height: 170px;
  margin-bottom: 8px;
}
</style>
