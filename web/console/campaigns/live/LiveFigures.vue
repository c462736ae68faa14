<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import FigureTiles from "../../ui/FigureTiles.vue";
import { type FullCampaign, stockLabel, stockOf } from "../campaign.ts";
import { say } from "../kinds.ts";
import { averagedSeconds, summarise } from "./activity.ts";
import RateCard from "./RateCard.vue";
import RefusalsCard from "./RefusalsCard.vue";
import StockCard from "./StockCard.vue";

const props = defineProps<{ campaign: FullCampaign; activity: Answer<"getActivity"> }>();

const stock = computed(() => props.campaign.board?.stock ?? stockOf(props.campaign.items));
const summary = computed(() => summarise(props.activity.seconds));
const tiles = computed(() => [
  {
    label: t("live.rate"),
    value: count(summary.value.ordersPerSecond),
    note: t("live.rateNote", { seconds: averagedSeconds }),
  },
  { label: t("live.queue"), value: count(props.activity.queueDepth), note: t("live.queueNote") },
  {
    label: say(props.campaign, stockLabel(props.campaign, "available")),
    value: count(stock.value.available),
    note: t("live.ofTotal", { total: count(stock.value.total) }),
  },
  {
    label: say(props.campaign, "stock.sold"),
    value: count(stock.value.sold),
    note: say(props.campaign, "live.heldNote", { held: count(stock.value.held) }),
  },
]);
</script>

<template>
  <FigureTiles :tiles="tiles" />
  <RateCard :seconds="activity.seconds" :summary="summary" :time-zone="campaign.timeZone" />
  <div class="halves">
    <StockCard :stock="stock" :campaign="campaign" />
    <RefusalsCard :summary="summary" />
  </div>
</template>
