<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { t } from "../messages/translate.ts";
import { shownPrice } from "../pricing/wording.ts";

/** The price of one unit. `name` says whose it is. */
defineProps<{ campaign: Campaign; item: Item; name: string; priceType?: string }>();
defineEmits<{ change: [priceType: string | undefined] }>();
</script>

<template>
  <select
    v-if="item.priceTypes?.length"
    :value="priceType ?? ''"
    :aria-label="t('price.typeOf', { name })"
    @change="$emit('change', ($event.target as HTMLSelectElement).value || undefined)"
  >
    <option value="">{{ t("price.standard") }} · {{ shownPrice(campaign, item.price) }}</option>
    <option v-for="type in item.priceTypes" :key="type.key" :value="type.key">
      {{ type.name }} · {{ shownPrice(campaign, type.price) }}
    </option>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  max-width: 100%;
  padding: 7px 8px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--paper);
  font-size: 16px;
}
</style>
