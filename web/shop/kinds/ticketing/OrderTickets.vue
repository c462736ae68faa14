<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { say } from "./messages.ts";
import { placesIn } from "./order-places.ts";
import OwnedTickets from "./owned/OwnedTickets.vue";
import { keepSaving } from "./owned/saved-tickets.ts";
import { performanceOf } from "./performance.ts";

const props = defineProps<{ order: Order; campaign?: Campaign }>();

const performance = computed(() => props.campaign && performanceOf(props.campaign));
keepSaving(() => [{ order: props.order, performance: performance.value }]);
</script>

<template>
  <OwnedTickets
    :title="say('choice.yours')"
    :order-no="order.no"
    :performance="performance"
    :places="placesIn(order)"
  >
    <p v-if="campaign?.movedAt && campaign.movedAt > order.createdAt && !campaign.cancelledAt">
      <strong>{{ say("show.moved") }}</strong>
    </p>
  </OwnedTickets>
</template>
