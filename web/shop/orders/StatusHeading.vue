<script setup lang="ts">
import { coloursOf, type Tone } from "../ui/tone.ts";

defineProps<{ title: string; icon: string; tone: Tone }>();
</script>

<template>
  <div class="heading">
    <VanIcon class="icon" :name="icon" :style="coloursOf(tone)" aria-hidden="true" />
    <div>
      <h1 aria-live="polite">{{ title }}</h1>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  gap: 12px;
  align-items: center;
}

.icon {
  padding: 12px;
  border-radius: 50%;
  font-size: 26px;
}

h1 {
  font-size: 22px;
}
</style>
