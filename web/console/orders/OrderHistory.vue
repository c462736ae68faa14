<script setup lang="ts">
import type { Order } from "rushgate/client";
import { t } from "../messages/translate.ts";
import { exactTime } from "../ui/times.ts";
import { statusName } from "./statuses.ts";

/** `names` has the words for a task's events, which also say who acted. */
defineProps<{ order: Order; names?: readonly string[] }>();
</script>

<template>
  <section class="card" aria-labelledby="history-title">
    <h2 id="history-title">{{ t("orders.history") }}</h2>
    <el-timeline>
      <el-timeline-item :timestamp="exactTime(order.createdAt)" type="primary">{{
        t("orders.placed")
      }}</el-timeline-item>
      <el-timeline-item
        v-for="(event, index) in order.history"
        :key="index"
        :timestamp="exactTime(event.at)"
        type="primary"
      >
        {{ names?.[index] ?? `${statusName(order, event.status)} · ${t(`orders.by.${event.by}`)}` }}
      </el-timeline-item>
    </el-timeline>
  </section>
</template>

<style scoped>
.card .el-timeline {
  padding-left: 2px;
}
</style>
