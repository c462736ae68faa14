<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../../shared/format.ts";
import { campaignOf } from "../../orders/order-campaigns.ts";
import { say } from "./messages.ts";
import PrizeLine from "./PrizeLine.vue";

const props = defineProps<{ order: Order }>();

const campaign = computed<Campaign | undefined>(() => campaignOf(props.order.campaignId));
</script>

<template>
  <RouterLink class="card stack" :to="`/orders/${order.no}`">
    <div>
      <h2>{{ campaign?.title ?? say("draw.tag") }}</h2>
      <p class="muted">{{ dateTime(order.createdAt, campaign?.timeZone) }}</p>
    </div>
    <PrizeLine :order="order" />
  </RouterLink>
</template>
