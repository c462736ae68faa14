<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { nextRelease } from "../catalogue/rounds.ts";
import { shortageOf } from "../catalogue/stock.ts";
import { hasWaitlist, isBeforeDraw } from "../lists/stages.ts";
import { t } from "../messages/translate.ts";
import ItemRow from "./ItemRow.vue";
import ItemSummary from "./ItemSummary.vue";
import PriceTypeSelect from "./PriceTypeSelect.vue";
import ProductCard from "./ProductCard.vue";
import { type Line, quantityOf } from "./selection.ts";
import { entriesOf } from "./variants.ts";

const props = defineProps<{ campaign: Campaign; items: readonly Item[]; oneOnly?: boolean }>();
const lines = defineModel<Line[]>({ required: true });

const isOneOnly = computed<boolean>(() => props.oneOnly || props.campaign.perUserLimit === 1);
const entries = computed(() => entriesOf(props.campaign.products, props.items));
const mayChoose = (item: Item): boolean =>
  shortageOf(item) !== "sold_out" ||
  hasWaitlist(props.campaign) ||
  !!nextRelease(props.campaign, item);
</script>

<template>
  <section v-if="items.length > 0" class="card stack">
    <div class="spread">
      <h2 id="items-title">
        {{ t(isOneOnly || isBeforeDraw(campaign) ? "sale.chooseOne" : "sale.chooseItems") }}
      </h2>
      <p v-if="campaign.perUserLimit" class="muted">
        {{ t("sale.limit", { n: campaign.perUserLimit }) }}
      </p>
    </div>
    <ul class="stack items" aria-labelledby="items-title">
      <li
        v-for="{ item, product, variants } in entries"
        :key="product ? `product ${product.key}` : `item ${item.key}`"
        class="stack item"
        :class="{ chosen: variants.some(({ key }) => quantityOf(lines, key) > 0) }"
      >
        <ProductCard
          v-if="product"
          v-model="lines"
          :campaign="campaign"
          :product="product"
          :variants="variants"
          :one-only="isOneOnly"
        />
        <!-- biome-ignore lint/a11y/noLabelWithoutControl: ItemSummary is its text. -->
        <label v-else-if="isOneOnly">
          <ItemSummary :item="item" :campaign="campaign"><slot :item="item" /></ItemSummary>
          <input
            type="radio"
            name="item"
            :checked="quantityOf(lines, item.key) > 0"
            :disabled="!mayChoose(item)"
            @change="lines = [{ item: item.key, quantity: 1 }]"
          >
        </label>
        <ItemRow v-else v-model="lines" :campaign="campaign" :item="item">
          <ItemSummary :item="item" :campaign="campaign" />
        </ItemRow>
        <template v-for="one in isOneOnly ? variants : []" :key="one.key">
          <PriceTypeSelect
            v-if="one.key === lines[0]?.item"
            :campaign="campaign"
            :item="one"
            :name="one.name"
            :price-type="lines[0].priceType"
            @change="lines = [{ item: one.key, quantity: 1, priceType: $event }]"
          />
        </template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.items {
  gap: 8px;
}

.item {
  gap: 8px;
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

label {
  display: flex;
  gap: 8px;
  align-items: center;
  margin: -10px;
  padding: 10px;
  cursor: pointer;
}

.chosen {
  border-color: var(--brand);
  background: #fffaf9;
}

input {
  flex: none;
  width: 20px;
  height: 20px;
  margin: 4px;
}
</style>
