<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { hasEnded } from "../catalogue/hours.ts";
import PhaseLine from "../catalogue/PhaseLine.vue";
import RoundStrip from "../catalogue/RoundStrip.vue";
import StockBar from "../catalogue/StockBar.vue";
import { type Stock, sumStock } from "../catalogue/stock.ts";
import PriceNote from "../pricing/PriceNote.vue";
import ItemPrice from "./ItemPrice.vue";
import { cheapestOf, type PricedLine } from "./selection.ts";

const props = defineProps<{ campaign: Campaign; items: readonly Item[]; lines: PricedLine[] }>();

const stock = computed<Stock>(() => sumStock(props.items));
const chosen = computed(() => props.items.find(({ key }) => key === props.lines[0]?.item));
const featured = computed<Item | undefined>(() => chosen.value ?? cheapestOf(props.items));
</script>

<template>
  <section class="card stack heading">
    <PhaseLine :campaign="campaign" :stock="stock" />
    <h1>{{ campaign.title }}</h1>
    <ItemPrice
      v-if="featured"
      class="large"
      :item="featured"
      :campaign="campaign"
      :is-lowest="!chosen && items.some(({ price }) => price !== featured?.price)"
    />
    <PriceNote :terms="campaign" />
    <template v-if="!hasEnded(campaign)">
      <RoundStrip v-if="campaign.rounds.length > 0" :campaign="campaign" />
      <StockBar v-if="items.length > 0" :stock="stock" />
    </template>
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
