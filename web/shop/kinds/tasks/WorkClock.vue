<script setup lang="ts">
import type { Order } from "rushgate/client";
import HoldCountDown from "../../orders/HoldCountDown.vue";
import { say } from "./messages.ts";

defineProps<{ order: Order }>();
</script>

<template>
  <HoldCountDown v-if="order.holdUntil" :until="order.holdUntil" :label="say('work.toAccept')" />
  <HoldCountDown
    v-else-if="order.status === 'confirmed' && order.work?.deadline"
    :until="order.work.deadline"
    :label="say('work.toSubmit')"
  />
</template>
