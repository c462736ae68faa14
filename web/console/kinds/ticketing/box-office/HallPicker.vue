<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { hallOf } from "../../../../shared/seat-map/hall.ts";
import SeatMap from "../../../../shared/seat-map/SeatMap.vue";
import { isTaken, readTaken, type Seat } from "../../../../shared/seat-map/seats.ts";
import { tierColours } from "../../../../shared/seat-map/tier-colours.ts";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import LoadState from "../../../ui/LoadState.vue";
import { mapWords } from "../seats/map-words.ts";
import SeatLegend from "../seats/SeatLegend.vue";
import SeatPicker from "../seats/SeatPicker.vue";

/** The map that shoppers see. */
const props = defineProps<{ campaign: Campaign; chosen: readonly string[] }>();
const emit = defineEmits<{ add: [seats: Seat[]]; remove: [ids: string[]] }>();

const path = { id: props.campaign.id };
const availability = useLoad(() => api.get("/v1/campaigns/{id}/seats/availability", { path }), {
  everyMs: 1500,
});
const layoutId = computed(() => availability.data?.layoutId ?? props.campaign.layoutId ?? "");
const layout = useLoad(
  () => api.get("/v1/campaigns/{id}/seats", { path, query: { layout: layoutId.value } }),
  { key: () => layoutId.value },
);
// Another layout's bits would mark the wrong seats.
const taken = computed(() =>
  readTaken(layout.data?.id === layoutId.value ? (availability.data?.taken ?? "") : ""),
);
const colours = computed(() => tierColours(props.campaign.items.filter(({ seated }) => seated)));
const words = computed(mapWords);

function select(seats: readonly Seat[]): boolean {
  const indexes = layout.data && hallOf(layout.data).indexes;
  const free = seats.filter(({ id }) => !isTaken(taken.value, indexes?.get(id) ?? -1));
  emit(
    "add",
    free.filter(({ id }) => !props.chosen.includes(id)),
  );
  return free.length > 0;
}

function tap(seat: Seat): void {
  if (props.chosen.includes(seat.id)) emit("remove", [seat.id]);
  else select([seat]);
}
</script>

<template>
  <div class="stack">
    <LoadState :load="availability">
      <LoadState v-slot="{ data }" :load="layout">
        <SeatMap
          class="map"
          :layout="data"
          :taken="taken"
          :colours="colours"
          :selected="chosen"
          :words="words"
          @tap="tap"
        />
        <SeatLegend :campaign="campaign" :colours="colours" :kinds="hallOf(data).kinds" />
        <SeatPicker :layout="data" :select="select" />
      </LoadState>
    </LoadState>
  </div>
</template>

<style scoped>
.map {
  --seat-map-height: clamp(320px, 100vh - 400px, 640px);
  border: 1px solid var(--line);
}
</style>
