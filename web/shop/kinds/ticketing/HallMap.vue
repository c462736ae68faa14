<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { hallOf } from "../../../shared/seat-map/hall.ts";
import KindIcon from "../../../shared/seat-map/KindIcon.vue";
import SeatMap from "../../../shared/seat-map/SeatMap.vue";
import { inks, type SeatMapWords } from "../../../shared/seat-map/scene.ts";
import type { Seat } from "../../../shared/seat-map/seats.ts";
import { shownPrice } from "../../pricing/wording.ts";
import ColourDot from "./ColourDot.vue";
import type { Seating } from "./live-seats.ts";
import { say } from "./messages.ts";
import { ticketsLeft } from "./wording.ts";

const props = defineProps<{
  campaign: Campaign;
  seating: Seating;
  colours: ReadonlyMap<string, string>;
  chosen: readonly string[];
}>();
const emit = defineEmits<{ toggle: [seat: Seat] }>();

const words = computed<SeatMapWords>(() => ({
  map: say("map.label"),
  stage: say("map.stage"),
  zoomIn: say("map.zoomIn"),
  zoomOut: say("map.zoomOut"),
  whole: say("map.whole"),
  free: ticketsLeft,
}));
const tiers = computed<Item[]>(() => props.campaign.items.filter(({ seated }) => seated));

function tap(seat: Seat, isTaken: boolean): void {
  if (!isTaken || props.chosen.includes(seat.id)) emit("toggle", seat);
}
</script>

<template>
  <div class="stack">
    <SeatMap
      class="map"
      :layout="seating.layout"
      :taken="seating.taken"
      :colours="colours"
      :selected="chosen"
      :words="words"
      @tap="tap"
    />
    <ul class="legend muted">
      <li v-for="tier in tiers" :key="tier.key">
        <ColourDot :colour="colours.get(tier.key)" />{{ shownPrice(campaign, tier.price) }}
      </li>
      <li><ColourDot :colour="inks.taken" />{{ say("map.taken") }}</li>
      <li v-for="kind in hallOf(seating.layout).kinds" :key="kind">
        <KindIcon :kind="kind" />{{ say(`seatKind.${kind}`) }}
      </li>
    </ul>
    <p class="muted">{{ say("map.hint") }}</p>
  </div>
</template>

<style scoped>
.map {
  --seat-map-height: min(92vw, max(56vh, 300px));
}

.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  margin-bottom: -6px;
}

li {
  display: flex;
  gap: 5px;
  align-items: center;
}
</style>
