<script setup lang="ts">
import type { Item } from "rushgate/client";
import type { PricedLine } from "../checkout/selection.ts";
import { t } from "../messages/translate.ts";
import { price } from "../messages/wording.ts";
import { nameOfLine } from "../pricing/wording.ts";
import PictureFrame from "./PictureFrame.vue";

defineProps<{
  lines: readonly (PricedLine & { refunded?: number })[];
  currency: string;
  /** For their pictures. */
  items?: readonly Item[];
}>();
</script>

<template>
  <ul class="stack">
    <li v-for="line in lines" :key="`${line.item} ${line.priceType}`" class="spread">
      <PictureFrame
        :id="items?.find(({ key }) => key === line.item)?.picture"
        class="thumb"
        square
      />
      <div class="name">
        <p>{{ nameOfLine(line) }}</p>
        <p class="muted">{{ price(line.unitPrice, currency) }} × {{ line.quantity }}</p>
        <p v-if="line.refunded" class="muted">{{ t("refund.units", { count: line.refunded }) }}</p>
      </div>
      <p class="amount">{{ price(line.unitPrice * line.quantity, currency) }}</p>
    </li>
  </ul>
</template>

<style scoped>
.thumb {
  flex: none;
  width: 52px;
  border-radius: 10px;
}

.name {
  flex: 1;
}

.amount {
  flex: none;
  font-weight: 600;
}
</style>
