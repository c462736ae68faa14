<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import SaleNotice from "../../checkout/SaleNotice.vue";
import OrderLink from "../../orders/OrderLink.vue";
import { findOwnHold } from "../../orders/own-holds.ts";
import NoticeBox from "../../ui/NoticeBox.vue";
import type { Booking } from "./booking.ts";
import { explainDocument } from "./holders.ts";
import { say } from "./messages.ts";
import type { ChosenSeat } from "./ticket-draft.ts";
import { seatName } from "./wording.ts";

const props = defineProps<{ booking: Booking }>();

const notice = computed<{ text: string; order?: { no: string } } | undefined>(() => {
  const { sale, lost, places, isOverLimit } = props.booking;
  const { progress, refusal, isUnanswered } = sale.purchase;
  if (progress.value || isUnanswered.value) return undefined;
  if (lost.value.length > 0) {
    const holdOn = ({ id }: ChosenSeat): Order | undefined =>
      findOwnHold(sale.campaignId, ({ seats }) => seats?.includes(id) === true);
    const name = (why: "own" | "lost", seats: ChosenSeat[]): string | false =>
      seats.length > 0 &&
      say(`choice.${why}`, { seats: seats.map(seatName).join(say("seat.separator")) });
    const sentences = [
      name("own", lost.value.filter(holdOn)),
      name(
        "lost",
        lost.value.filter((seat) => !holdOn(seat)),
      ),
      places.value.length > 0 && say("choice.restKept"),
    ];
    return {
      text: sentences.filter(Boolean).join(" "),
      order: lost.value.map(holdOn).find(Boolean),
    };
  }
  if (isOverLimit.value) return { text: say("choice.full") };
  if (refusal.value?.holder !== undefined)
    return { text: explainDocument(refusal.value), order: refusal.value.order };
  if (refusal.value?.code !== "no_adjacent_seats") return undefined;
  const tier = sale.items.value.find(({ key }) => key === refusal.value?.item);
  return tier && { text: say("choice.apart", { name: tier.name }) };
});
</script>

<template>
  <NoticeBox v-if="notice" :tone="notice.order ? 'info' : 'bad'">
    {{ notice.text }}
    <OrderLink v-if="notice.order" :no="notice.order.no" />
  </NoticeBox>
  <SaleNotice v-else :sale="booking.sale" />
</template>
