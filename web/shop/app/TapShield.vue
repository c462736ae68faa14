<script setup lang="ts">
import { onUnmounted, shallowRef, watch } from "vue";

// Covers the spot under the thumb when the page changes, so that a tap meant for the old page does
// not press what took its place. The rest of the new page works at once.
const props = defineProps<{
  page: string;
  /** Repeated taps keep the shield up, unless this is set because a delay could lose the shopper a sale. */
  isUrgent?: boolean;
}>();

// The slowest double tap.
const pauseMs = 500;

const spot = shallowRef<{ left: string; top: string }>();
let lastTap: PointerEvent | undefined;
let timer: number | undefined;

function noteTap(event: PointerEvent): void {
  lastTap = event;
}

function raise(): void {
  if (!lastTap) return;
  spot.value = { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    spot.value = undefined;
  }, pauseMs);
}

function absorb(): void {
  if (!props.isUrgent) raise();
}

watch(() => props.page, raise);
addEventListener("pointerdown", noteTap, true);
onUnmounted(() => removeEventListener("pointerdown", noteTap, true));
</script>

<template>
  <div v-if="spot" aria-hidden="true" :style="spot" @mousedown.prevent="absorb" />
</template>

<style scoped>
div {
  position: fixed;
  z-index: 100;
  width: 120px;
  height: 120px;
  margin: -60px;
  /* Quick taps on it must not zoom the page. */
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
</style>
