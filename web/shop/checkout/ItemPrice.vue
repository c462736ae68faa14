<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { price } from "../messages/wording.ts";
import { withFees } from "../pricing/prices.ts";

const props = defineProps<{ item: Item; campaign: Campaign; isLowest?: boolean }>();

const shown = computed<number>(() => withFees(props.campaign, props.item.price));
</script>

<template>
  <span class="price">
    <span v-if="isLowest" class="muted">{{ t("price.from") }}</span>
    <strong>{{ price(shown, campaign.currency) }}</strong>
    <s v-if="item.listPrice !== null && item.listPrice > shown" class="muted">
      <span class="unseen">{{ t("price.usual") }}</span>
      {{ money(item.listPrice, campaign.currency) }}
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
