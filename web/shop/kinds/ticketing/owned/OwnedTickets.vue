<script setup lang="ts">
import { computed } from "vue";
import { device } from "../../../app/device.ts";
import type { OrderedPlace } from "../order-places.ts";
import type { Performance } from "../performance.ts";
import { useOffers } from "../transfer/offers.ts";
import TransferPanel from "../transfer/TransferPanel.vue";
import DownloadPdf from "./DownloadPdf.vue";
import TicketCard from "./TicketCard.vue";

// The shopper's tickets in one order, bought or received, with all that can be done with them.
const props = defineProps<{
  title: string;
  orderNo: string;
  performance?: Performance;
  places: OrderedPlace[];
}>();

const owned = computed<OrderedPlace[]>(() =>
  props.performance?.cancelledAt ? [] : props.places.filter(({ ticket }) => ticket),
);
const offers = useOffers(props.orderNo, () => props.performance, owned);
</script>

<template>
  <TicketCard
    :title="title"
    :performance="performance"
    :places="places"
    :offered="offers.open.value.flatMap(({ ticketIds }) => ticketIds)"
  >
    <template #news><slot /></template>
    <!-- WeChat's browser downloads nothing. -->
    <DownloadPdf v-if="owned.length > 0 && device !== 'wechat'" :order-no="orderNo" />
  </TicketCard>
  <TransferPanel
    v-if="performance && offers.transferable.value.length > 0"
    :order-no="orderNo"
    :performance="performance"
    :offers="offers"
  />
</template>
