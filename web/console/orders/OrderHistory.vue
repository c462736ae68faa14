<script setup lang="ts">
import type { Order } from "rushgate/client";
import { kindOfOrder } from "../campaigns/kinds.ts";
import { t } from "../messages/translate.ts";
import { exactTime } from "../ui/times.ts";
import { statusName } from "./statuses.ts";

/** `names` has the words for a task's events, which also say who acted. */
const { order } = defineProps<{ order: Order; names?: readonly string[] }>();

function describe(event: Order["history"][number]): string {
  const { status, by } = event;
  const own = kindOfOrder(order)?.orders?.eventName?.(event);
  if (own) return t(own);
  return `${statusName(order, status)} · ${t(`orders.by.${by}`)}`;
}
</script>

<template>
  <section class="card" aria-labelledby="history-title">
    <h2 id="history-title">{{ t("orders.history") }}</h2>
    <el-timeline>
      <el-timeline-item :timestamp="exactTime(order.createdAt)" type="primary">{{
        t(kindOfOrder(order)?.orders?.origin?.(order) ?? "orders.placed")
      }}</el-timeline-item>
      <el-timeline-item
        v-for="(event, index) in order.history"
        :key="index"
        :timestamp="exactTime(event.at)"
        type="primary"
      >
        {{ names?.[index] ?? describe(event) }}
      </el-timeline-item>
    </el-timeline>
  </section>
</template>

<style scoped>
.card .el-timeline {
  padding-left: 2px;
}
</style>
