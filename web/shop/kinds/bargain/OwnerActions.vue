<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, watch } from "vue";
import { client } from "../../app/client.ts";
import { userId } from "../../app/session.ts";
import { price } from "../../messages/wording.ts";
import { buyerId } from "../../notices/order-notices.ts";
import HoldCountDown from "../../orders/HoldCountDown.vue";
import { useLiveOrders } from "../../orders/live-orders.ts";
import OrderAction from "../../orders/OrderAction.vue";
import { isUnpayable, statusName } from "../../orders/status-words.ts";
import { priceNote } from "../../pricing/wording.ts";
import ActionButton from "../../ui/ActionButton.vue";
import type { ActionProps } from "./action-props.ts";
import { say } from "./messages.ts";
import { explainToOwner } from "./refusals.ts";

const props = defineProps<ActionProps>();

// The last help can come at any time, and on any page.
buyerId.value = userId.value ?? undefined;

const { heard, hear } = useLiveOrders();
const order = computed<Order | undefined>(() => heard.get(props.bargain.orderNo ?? ""));
const priceNow = computed<{ price: string }>(() => ({
  price: price(props.bargain.price, props.offer.currency),
}));
const question = computed<string>(() => {
  const note = priceNote(props.offer);
  const price = note ? `${priceNow.value.price} (${note})` : priceNow.value.price;
  const isReserved = props.bargain.orderNo !== null;
  return say(isReserved ? "bargain.buyReservedQuestion" : "bargain.buyQuestion", { price });
});

watch(
  [() => props.bargain.orderNo, () => props.bargain.status],
  async ([no]) => {
    if (no === null) return;
    const result = await client.get("/v1/orders/{no}", { path: { no } });
    if (result.ok) hear(result.data);
  },
  { immediate: true },
);
</script>

<template>
  <div class="stack">
    <template v-if="isOpen">
      <OrderAction
        v-if="offer.rules.buyEarly && !isBlocked"
        :label="say('bargain.buy', priceNow)"
        :question="question"
        :yes="say('bargain.buyYes')"
        :keep="say('bargain.keep')"
        :send="() => client.post('/v1/bargains/{id}/buy', { path: { id: bargain.id }, body: {} })"
        :explain="explainToOwner"
        @done="$router.push(`/orders/${$event.no}`)"
        @outdated="refresh"
      />
    </template>
    <template v-else-if="order?.holdUntil && !isUnpayable(order)">
      <HoldCountDown class="centred" :until="order.holdUntil" />
      <ActionButton primary @press="$router.push(`/orders/${order.no}`)">
        {{ say("bargain.pay", { price: price(order.amount, order.currency) }) }}
      </ActionButton>
    </template>
    <RouterLink
      v-else-if="bargain.orderNo && ['won', 'bought'].includes(bargain.status)"
      class="link centred"
      :to="`/orders/${bargain.orderNo}`"
    >
      {{ say("bargain.order") }}
      <template v-if="order">· {{ statusName(order) }}</template>
    </RouterLink>
    <RouterLink v-else class="link centred" :to="`/campaigns/${offer.id}`">
      {{ say("bargain.again") }}
    </RouterLink>
  </div>
</template>

<style scoped>
.stack:empty {
  display: none;
}

.centred {
  justify-self: center;
}
</style>
