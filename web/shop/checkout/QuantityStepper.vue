<script setup lang="ts">
import { ref, watchEffect } from "vue";
import { t } from "../messages/translate.ts";

// Vant's stepper has no way to name its buttons, and changes the choice when the stock moves.
const props = defineProps<{ name: string; quantity: number; max: number }>();
const emit = defineEmits<{ change: [quantity: number] }>();

// Kept apart from the quantity, so that a stock update does not wipe out a half-typed number.
const typed = ref<number | string>(props.quantity);
watchEffect(() => {
  typed.value = props.quantity;
});

function choose(wanted: number): void {
  typed.value = Math.max(0, Math.min(Math.trunc(wanted) || 0, props.max));
  emit("change", typed.value);
}
</script>

<template>
  <div class="stepper">
    <button
      type="button"
      :aria-label="t('sale.fewer', { name })"
      :aria-disabled="quantity === 0"
      @click="choose(quantity - 1)"
    >
      <VanIcon name="minus" aria-hidden="true" />
    </button>
    <input
      v-model="typed"
      type="number"
      inputmode="numeric"
      min="0"
      :max="max"
      :aria-label="t('sale.quantity', { name })"
      @change="choose(Number(typed))"
    >
    <button
      type="button"
      :aria-label="t('sale.more', { name })"
      :aria-disabled="quantity >= max"
      @click="quantity < max && choose(quantity + 1)"
    >
      <VanIcon name="plus" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  flex: none;
}

button {
  display: grid;
  place-items: center;
  width: 32px;
  height: 32px;
  padding: 0;
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--paper);
  font-size: 14px;
  cursor: pointer;
  touch-action: manipulation;
}

[aria-disabled="true"] {
  opacity: 0.35;
  cursor: not-allowed;
}

input {
  width: 36px;
  padding: 0;
  border: 0;
  background: none;
  font-size: 16px;
  font-weight: 600;
  text-align: center;
  appearance: textfield;
}

input::-webkit-inner-spin-button {
  display: none;
}
</style>
