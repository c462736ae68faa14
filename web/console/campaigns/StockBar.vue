<script setup lang="ts">
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { type Stock, stockStateColours } from "./campaign.ts";

defineProps<{ stock: Stock; hasEnded: boolean }>();
</script>

<template>
  <p>
    {{
      t(hasEnded ? "campaigns.notTaken" : "campaigns.left", {
        available: count(stock.available),
        total: count(stock.total),
      })
    }}
  </p>
  <div class="bar" aria-hidden="true">
    <span
      v-for="state in ['sold', 'held', 'available'] as const"
      :key="state"
      :style="{ flexGrow: stock[state], background: stockStateColours[state] }"
    />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  width: 140px;
  height: 5px;
  margin-top: 4px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
</style>
