<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { unitsOf } from "../../../src/core/stock.ts";
import PriceTypeRows from "./PriceTypeRows.vue";
import QuantityStepper from "./QuantityStepper.vue";
import { type Line, roomFor, withLine } from "./selection.ts";

/** How many of an item, at each of its prices. The slot says what it is. */
defineProps<{ campaign: Campaign; item: Item }>();
const lines = defineModel<Line[]>({ required: true });
</script>

<template>
  <div class="spread row">
    <slot />
    <QuantityStepper
      :name="item.name"
      :quantity="unitsOf(lines, { item: item.key })"
      :max="roomFor(item, campaign, lines)"
      @change="lines = withLine(lines, { item: item.key, quantity: $event })"
    />
  </div>
  <PriceTypeRows
    :campaign="campaign"
    :item="item"
    :lines="lines"
    :room="(priceType) => roomFor(item, campaign, lines, priceType)"
    @change="lines = withLine(lines, $event)"
  />
</template>

<style scoped>
.row {
  gap: 8px;
}
</style>
