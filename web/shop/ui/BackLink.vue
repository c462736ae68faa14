<script setup lang="ts">
defineProps<{ to: string }>();
</script>

<template>
  <RouterLink class="back" :to="to">
    <VanIcon name="arrow-left" aria-hidden="true" />
    <slot />
  </RouterLink>
</template>

<style scoped>
.back {
  display: flex;
  gap: 4px;
  align-items: center;
  justify-self: start;
  margin: -6px 0 -4px;
  padding: 4px 8px 4px 0;
  color: var(--muted);
  font-size: 14px;
}
</style>
