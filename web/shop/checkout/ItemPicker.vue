<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { shortageOf } from "../catalogue/stock.ts";
import { t } from "../messages/translate.ts";
import ItemSummary from "./ItemSummary.vue";
import QuantityStepper from "./QuantityStepper.vue";
import { type Line, quantityOf, roomFor, withQuantity } from "./selection.ts";

const props = defineProps<{ campaign: Campaign; items: readonly Item[]; oneOnly?: boolean }>();
const lines = defineModel<Line[]>({ required: true });

const isOneOnly = computed<boolean>(() => props.oneOnly || props.campaign.perUserLimit === 1);
</script>

<template>
  <section class="card stack">
    <div class="spread">
      <h2 id="items-title">{{ t(isOneOnly ? "sale.chooseOne" : "sale.chooseItems") }}</h2>
      <p v-if="campaign.perUserLimit" class="muted">
        {{ t("sale.limit", { n: campaign.perUserLimit }) }}
      </p>
    </div>
    <div v-if="isOneOnly" class="stack items" role="radiogroup" aria-labelledby="items-title">
      <!-- biome-ignore lint/a11y/noLabelWithoutControl: ItemSummary is its text. -->
      <label
        v-for="item in items"
        :key="item.key"
        class="item"
        :class="{ chosen: quantityOf(lines, item.key) > 0 }"
      >
        <ItemSummary :item="item" :campaign="campaign"><slot :item="item" /></ItemSummary>
        <input
          type="radio"
          name="item"
          :checked="quantityOf(lines, item.key) > 0"
          :disabled="shortageOf(item) === 'sold_out'"
          @change="lines = [{ item: item.key, quantity: 1 }]"
        >
      </label>
    </div>
    <ul v-else class="stack items">
      <li
        v-for="item in items"
        :key="item.key"
        class="item"
        :class="{ chosen: quantityOf(lines, item.key) > 0 }"
      >
        <ItemSummary :item="item" :campaign="campaign" />
        <QuantityStepper
          :name="item.name"
          :quantity="quantityOf(lines, item.key)"
          :max="roomFor(item, campaign, lines)"
          @change="lines = withQuantity(lines, item.key, $event)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.items {
  gap: 8px;
}

.item {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

label {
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
