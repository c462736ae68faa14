<script setup lang="ts">
defineProps<{ colour?: string }>();
</script>

<template>
  <span class="dot" :style="colour && { background: colour, borderColor: colour }" />
</template>

<style scoped>
.dot {
  flex: none;
  width: 12px;
  height: 12px;
  border: 2px solid var(--edge);
  border-radius: 50%;
}
</style>
