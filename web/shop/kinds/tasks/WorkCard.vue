<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { dateTime, money } from "../../../shared/format.ts";
import { type Stage, stageOf } from "../../../shared/task-stage.ts";
import { campaignOf } from "../../orders/order-campaigns.ts";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import { stageLooks } from "./stages.ts";
import WorkClock from "./WorkClock.vue";

const props = defineProps<{ order: Order }>();

const board = computed<Campaign | undefined>(() => campaignOf(props.order.campaignId));
const stage = computed<Stage>(() => stageOf(props.order));
</script>

<template>
  <RouterLink class="card stack" :to="`/orders/${order.no}`">
    <div>
      <h2>{{ order.lines[0]?.name }}</h2>
      <p class="muted">
        {{ [board?.title, dateTime(order.createdAt, board?.timeZone)].filter(Boolean).join(" · ") }}
      </p>
    </div>
    <div class="spread">
      <StatusTag :tone="stageLooks[stage].tone">{{ say(`status.${stage}`) }}</StatusTag>
      <strong>{{ money(order.amount, order.currency) }}</strong>
    </div>
    <WorkClock :order="order" />
  </RouterLink>
</template>
