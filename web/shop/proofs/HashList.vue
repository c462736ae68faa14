<script setup lang="ts">
import FactList from "../ui/FactList.vue";

defineProps<{ facts: readonly (readonly [name: string, value: string | null])[] }>();
</script>

<template>
  <div class="hashes"><FactList :facts="facts" /></div>
</template>

<style scoped>
.hashes :deep(dl) {
  display: block;
}

.hashes :deep(dd) {
  margin-bottom: 8px;
  font-family: ui-monospace, monospace;
  font-size: 13px;
}
</style>
