<script setup lang="ts">
import type { Item } from "rushgate/client";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { price } from "../messages/wording.ts";

defineProps<{ item: Item; currency: string }>();
</script>

<template>
  <span class="price">
    <strong>{{ price(item.price, currency) }}</strong>
    <s v-if="item.listPrice !== null && item.listPrice > item.price" class="muted">
      <span class="unseen">{{ t("price.usual") }}</span>
      {{ money(item.listPrice, currency) }}
    </s>
  </span>
</template>

<style scoped>
.price {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  align-items: baseline;
}
</style>
