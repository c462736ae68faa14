<script setup lang="ts">
import { computed } from "vue";
import SaleNotice from "../sale/SaleNotice.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import type { Booking } from "./booking.ts";
import { say } from "./messages.ts";
import { seatName } from "./wording.ts";

const props = defineProps<{ booking: Booking }>();

const text = computed<string | undefined>(() => {
  const { sale, lost, places, isOverLimit } = props.booking;
  const { progress, refusal, isUnanswered } = sale.purchase;
  if (progress.value || isUnanswered.value) return undefined;
  if (lost.value.length > 0) {
    const seats = lost.value.map(seatName).join(say("seat.separator"));
    const rest = places.value.length > 0 ? ` ${say("choice.restKept")}` : "";
    return say("choice.lost", { seats }) + rest;
  }
  if (isOverLimit.value) return say("choice.full");
  if (refusal.value?.holder !== undefined) return say("holder.used");
  if (refusal.value?.code !== "no_adjacent_seats") return undefined;
  const tier = sale.items.value.find(({ key }) => key === refusal.value?.item);
  return tier && say("choice.apart", { name: tier.name });
});
</script>

<template>
  <NoticeBox v-if="text" tone="bad">{{ text }}</NoticeBox>
  <SaleNotice v-else :sale="booking.sale" />
</template>
