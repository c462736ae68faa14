<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import { type FullCampaign, stockOf } from "../campaign.ts";
import { averagedSeconds, summarise } from "./activity.ts";
import RateCard from "./RateCard.vue";
import RefusalsCard from "./RefusalsCard.vue";
import StockCard from "./StockCard.vue";

const props = defineProps<{ campaign: FullCampaign; activity: Answer<"getActivity"> }>();

const stock = computed(() => stockOf(props.campaign.items));
const summary = computed(() => summarise(props.activity.seconds));
const tiles = computed(() => [
  {
    label: t("live.rate"),
    value: summary.value.ordersPerSecond,
    note: t("live.rateNote", { seconds: averagedSeconds }),
  },
  { label: t("live.queue"), value: props.activity.queueDepth, note: t("live.queueNote") },
  {
    label: t("stock.available"),
    value: stock.value.available,
    note: t("live.ofTotal", { total: count(stock.value.total) }),
  },
  {
    label: t("stock.sold"),
    value: stock.value.sold,
    note: t("live.heldNote", { held: count(stock.value.held) }),
  },
]);
</script>

<template>
  <dl class="tiles">
    <div v-for="{ label, value, note } in tiles" :key="label" class="card">
      <dt>{{ label }}</dt>
      <dd class="value">{{ count(value) }}</dd>
      <dd class="muted">{{ note }}</dd>
    </div>
  </dl>
  <RateCard :seconds="activity.seconds" :summary="summary" :time-zone="campaign.timeZone" />
  <div class="halves">
    <StockCard :stock="stock" />
    <RefusalsCard :summary="summary" />
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
  margin: 0;
}

.tiles .card {
  padding-block: 14px;
}

dd {
  margin: 0;
  font-size: 13px;
}

.value {
  font-size: 28px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

@media (min-width: 700px) {
  .tiles {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
