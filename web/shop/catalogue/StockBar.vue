<script setup lang="ts">
import { computed } from "vue";
import { t } from "../messages/translate.ts";
import { describeStock, type Stock } from "./stock.ts";

const props = defineProps<{ stock: Stock }>();

// Rounded down, so that it never says 100 while something is left.
const percent = computed<number>(() => {
  const { total, available } = props.stock;
  return total === 0 ? 100 : Math.floor((100 * (total - available)) / total);
});
</script>

<template>
  <div class="stock">
    <VanProgress
      :percentage="percent"
      :show-pivot="false"
      :stroke-width="6"
      :color="stock.available > 0 ? 'var(--brand)' : 'var(--edge)'"
      track-color="var(--line)"
      aria-hidden="true"
    />
    <p class="spread muted">
      <span>{{ describeStock(stock) }}</span>
      <span>{{ t("stock.claimed", { percent }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.stock {
  display: grid;
  gap: 6px;
}
</style>
