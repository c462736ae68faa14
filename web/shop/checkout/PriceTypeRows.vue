<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { unitsOf } from "../../../src/core/stock.ts";
import { nameOfLine, shownPrice } from "../pricing/wording.ts";
import QuantityStepper from "./QuantityStepper.vue";
import type { Line } from "./selection.ts";

/** An item's other prices. With `room`, each has a quantity. */
defineProps<{
  campaign: Campaign;
  item: Item;
  lines: readonly Line[];
  room?: (priceType: string) => number;
}>();
defineEmits<{ change: [line: Line] }>();
</script>

<template>
  <div v-for="{ key, name, price } in item.priceTypes" :key="key" class="spread type">
    <p>{{ name }} <strong>{{ shownPrice(campaign, price) }}</strong></p>
    <QuantityStepper
      v-if="room"
      :name="nameOfLine({ name: item.name, priceTypeName: name })"
      :quantity="unitsOf(lines, { item: item.key, priceType: key })"
      :max="room(key)"
      @change="$emit('change', { item: item.key, priceType: key, quantity: $event })"
    />
  </div>
</template>

<style scoped>
.type {
  width: 100%;
  font-size: 14px;
}
</style>
