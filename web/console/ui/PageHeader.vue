<script setup lang="ts">
import { watchEffect } from "vue";

const props = defineProps<{ title: string; lead?: string }>();

watchEffect(() => {
  document.title = `${props.title} · Rushgate`;
});
</script>

<template>
  <div class="row spread">
    <div class="words">
      <div class="row">
        <h1>{{ title }}</h1>
        <slot name="status" />
      </div>
      <p v-if="lead" class="muted">{{ lead }}</p>
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.words {
  display: grid;
  flex: 1 1 auto;
  gap: 4px;
  overflow-wrap: anywhere;
}
</style>
