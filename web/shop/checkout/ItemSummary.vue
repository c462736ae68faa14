<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { describeItem } from "../catalogue/rounds.ts";
import { shortageOf } from "../catalogue/stock.ts";
import { t } from "../messages/translate.ts";
import PictureFrame from "../ui/PictureFrame.vue";
import ItemPrice from "./ItemPrice.vue";

defineProps<{ item: Item; campaign: Campaign }>();
</script>

<template>
  <PictureFrame v-if="item.picture" :id="item.picture" class="thumb" square />
  <span class="summary">
    <span>{{ item.name }}</span>
    <span v-if="item.description" class="muted typed">{{ item.description }}</span>
    <ItemPrice :item="item" :campaign="campaign" />
    <slot />
    <span class="muted" :class="shortageOf(item)">{{ describeItem(campaign, item) }}</span>
    <span v-if="item.perUserLimit" class="muted">{{
      t("sale.limit", { n: item.perUserLimit })
    }}</span>
  </span>
</template>

<style scoped>
.thumb {
  flex: none;
  width: 56px;
  margin-right: 4px;
  border-radius: 10px;
}

.summary {
  display: grid;
  flex: 1;
  line-height: 1.4;
}

.all_held {
  color: var(--wait);
  font-weight: 600;
}

.sold_out {
  font-weight: 600;
}
</style>
