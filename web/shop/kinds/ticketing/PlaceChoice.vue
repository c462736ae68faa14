<script setup lang="ts">
import { aboutPlace, type OrderedPlace } from "./order-places.ts";

defineProps<{ place: OrderedPlace; value: string }>();
const ticked = defineModel<string[]>({ required: true });
</script>

<template>
  <label class="spread">
    <input v-model="ticked" type="checkbox" :value="value">
    <span class="place">
      {{ place.where }}
      <span class="muted">{{ aboutPlace(place) }}</span>
    </span>
    <slot />
  </label>
</template>

<style scoped>
label {
  cursor: pointer;
}

input {
  flex: none;
  width: 20px;
  height: 20px;
}

.place {
  display: grid;
  flex: 1;
}
</style>
