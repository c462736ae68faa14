<script setup lang="ts">
import type { SaleState } from "../checkout/sale-state.ts";
import { t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";

defineProps<{ sale: SaleState }>();
</script>

<template>
  <ActionButton
    v-if="sale.awaited.value && !sale.hasEntered.value"
    class="wait"
    block
    @press="sale.startEntry"
  >
    {{
      sale.lines.value.length > 1
        ? t("entry.joinFor", { name: sale.awaited.value.name })
        : t("entry.waitlist")
    }}
  </ActionButton>
</template>

<style scoped>
.wait {
  height: auto;
  min-height: 44px;
  margin-bottom: 8px;
}
</style>
