<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import PriceTypeSelect from "../../checkout/PriceTypeSelect.vue";
import ColourDot from "./ColourDot.vue";
import { say } from "./messages.ts";
import type { ChosenSeat } from "./ticket-draft.ts";
import { seatName } from "./wording.ts";

const props = defineProps<{
  campaign: Campaign;
  seats: readonly ChosenSeat[];
  colours: ReadonlyMap<string, string>;
}>();
defineEmits<{ remove: [seat: ChosenSeat]; price: [seat: ChosenSeat, priceType?: string] }>();

const tiersOf = ({ item }: ChosenSeat): Item[] =>
  props.campaign.items.filter(({ key }) => key === item);
</script>

<template>
  <section class="card stack" aria-labelledby="chosen-seats">
    <h2 id="chosen-seats">{{ say("seat.chosen") }}</h2>
    <ul>
      <li v-for="seat in seats" :key="seat.id">
        <ColourDot :colour="colours.get(seat.item)" />
        {{ seatName(seat) }}
        <button
          type="button"
          :aria-label="say('seat.remove', { seat: seatName(seat) })"
          @click="$emit('remove', seat)"
        >
          <VanIcon name="cross" aria-hidden="true" />
        </button>
        <PriceTypeSelect
          v-for="tier in tiersOf(seat)"
          :key="tier.key"
          class="type"
          :campaign="campaign"
          :item="tier"
          :name="seatName(seat)"
          :price-type="seat.priceType"
          @change="$emit('price', seat, $event)"
        />
      </li>
    </ul>
    <p class="muted">{{ say("seat.notHeld") }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.type {
  flex: 1 0 90%;
  margin: 0 10px 8px 0;
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  align-items: center;
  padding-left: 10px;
  border-radius: 16px;
  background: var(--page);
  font-size: 14px;
}

button {
  flex: none;
  margin-left: auto;
  width: 32px;
  height: 32px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
