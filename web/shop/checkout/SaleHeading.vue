<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { hasEnded } from "../catalogue/hours.ts";
import PhaseLine from "../catalogue/PhaseLine.vue";
import StockBar from "../catalogue/StockBar.vue";
import { type Stock, sumStock } from "../catalogue/stock.ts";
import ItemPrice from "./ItemPrice.vue";
import type { PricedLine } from "./selection.ts";

const props = defineProps<{ campaign: Campaign; items: readonly Item[]; lines: PricedLine[] }>();

const stock = computed<Stock>(() => sumStock(props.items));
const featured = computed<Item | undefined>(
  () => props.items.find(({ key }) => key === props.lines[0]?.item) ?? props.items[0],
);
</script>

<template>
  <section class="card stack heading">
    <PhaseLine :campaign="campaign" :stock="stock" />
    <h1>{{ campaign.title }}</h1>
    <ItemPrice v-if="featured" class="large" :item="featured" :currency="campaign.currency" />
    <StockBar v-if="!hasEnded(campaign)" :stock="stock" />
  </section>
</template>

<style scoped>
.heading {
  gap: 8px;
}

.large {
  color: var(--brand);
  font-size: 26px;
  line-height: 1.2;
}
</style>
