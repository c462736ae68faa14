<script setup lang="ts">
import type { Order } from "rushgate/client";
import { kindOfOrder } from "../campaigns/kinds.ts";
import OrderStatusTag from "./OrderStatusTag.vue";
import { statusName } from "./statuses.ts";

/** An order's status, in the words of its kind. */
defineProps<{ order: Order }>();
</script>

<template>
  <component
    :is="kindOfOrder(order)?.orders?.tag"
    v-if="kindOfOrder(order)?.orders?.tag"
    :order="order"
  />
  <OrderStatusTag v-else :status="order.status">{{ statusName(order) }}</OrderStatusTag>
</template>
