<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, watch } from "vue";
import { hallOf } from "../../../shared/seat-map/hall.ts";
import { isTaken } from "../../../shared/seat-map/seats.ts";
import LoadState from "../../ui/LoadState.vue";
import type { Booking } from "./booking.ts";
import HallMap from "./HallMap.vue";
import { useLiveSeats } from "./live-seats.ts";
import { say } from "./messages.ts";
import SeatList from "./SeatList.vue";
import WayChoice from "./WayChoice.vue";

const props = defineProps<{
  campaign: Campaign;
  booking: Booking;
  colours: ReadonlyMap<string, string>;
}>();

const { draft, sale, toggle, drop } = props.booking;
const { seating, problem, refresh } = useLiveSeats(
  () => props.campaign,
  () => draft.way !== "best",
);
const chosen = computed<string[]>(() => draft.seats.map(({ id }) => id));

watch(seating, (fresh) => {
  // While an order has no answer, the seats may have been taken by that very order.
  if (!fresh || sale.purchase.progress.value || sale.purchase.isUnanswered.value) return;
  const { indexes, seats } = hallOf(fresh.layout);
  // An operator may have marked a seat since it was chosen.
  for (const seat of draft.seats)
    Object.assign(seat, { kind: seats[indexes.get(seat.id) ?? -1]?.kind });
  drop(({ id, item }) => {
    const index = indexes.get(id) ?? -1;
    return seats[index]?.item !== item || isTaken(fresh.taken, index);
  });
});
</script>

<template>
  <section class="card stack">
    <WayChoice v-model="draft.way" />
    <template v-if="draft.way === 'best'">
      <p>{{ say("way.bestText") }}</p>
      <p v-if="seating && hallOf(seating.layout).kinds.length > 0" class="muted">
        {{ say("seatKind.byChoice") }}
      </p>
    </template>
    <component
      :is="draft.way === 'map' ? HallMap : SeatList"
      v-else-if="seating"
      :campaign="campaign"
      :seating="seating"
      :colours="colours"
      :chosen="chosen"
      @toggle="toggle"
    />
    <LoadState v-else :problem="problem" @retry="refresh" />
  </section>
</template>
