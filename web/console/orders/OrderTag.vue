<script setup lang="ts">
import type { Order } from "rushgate/client";
import StageTag from "../kinds/tasks/StageTag.vue";
import OrderStatusTag from "./OrderStatusTag.vue";
import { statusName } from "./statuses.ts";

/** An order's status, in the words of its kind. */
defineProps<{ order: Order }>();
</script>

<template>
  <StageTag v-if="order.work" :order="order" />
  <OrderStatusTag v-else :status="order.status">{{ statusName(order) }}</OrderStatusTag>
</template>
