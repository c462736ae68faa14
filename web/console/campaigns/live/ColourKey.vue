<script setup lang="ts">
defineProps<{ colour: string }>();
</script>

<template>
  <span><span class="swatch" :style="{ background: colour }" /><slot /></span>
</template>

<style scoped>
.swatch {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 3px;
}
</style>
