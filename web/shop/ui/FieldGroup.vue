<script setup lang="ts">
defineProps<{ locked: boolean }>();
</script>

<template>
  <fieldset class="stack" role="none" :disabled="locked"><slot /></fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

fieldset:disabled :deep(:is(button, input, textarea)) {
  opacity: 0.55;
  cursor: default;
}
</style>
