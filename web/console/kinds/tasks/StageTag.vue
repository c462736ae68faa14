<script setup lang="ts">
import type { Order } from "rushgate/client";
import { stageOf } from "../../../shared/task-stage.ts";
import { t } from "../../messages/translate.ts";
import OrderStatusTag from "../../orders/OrderStatusTag.vue";

defineProps<{ order: Order }>();
</script>

<template>
  <OrderStatusTag :status="order.status">{{ t(`workStage.${stageOf(order)}`) }}</OrderStatusTag>
</template>
