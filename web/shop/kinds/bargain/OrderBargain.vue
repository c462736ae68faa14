<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { say } from "./messages.ts";

defineProps<{ order: Order; campaign: Campaign }>();
</script>

<template>
  <RouterLink v-if="order.bargain" class="card spread" :to="`/bargains/${order.bargain.id}`">
    <strong>{{ say("bargain.view") }}</strong>
    <VanIcon name="arrow" aria-hidden="true" />
  </RouterLink>
</template>
