<script setup lang="ts">
import { coloursOf, type Tone } from "./tone.ts";

defineProps<{ tone: Tone }>();
</script>

<template>
  <VanTag class="tag" round :color="coloursOf(tone).background" :text-color="coloursOf(tone).color">
    <slot />
  </VanTag>
</template>

<style scoped>
.tag {
  flex: none;
  padding: 4px 10px;
  font-weight: 600;
}
</style>
