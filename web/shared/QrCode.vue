<script setup lang="ts">
import { shallowRef, watch } from "vue";

const props = defineProps<{
  text: string;
  /** What a screen reader says in its place. */
  label: string;
}>();
const emit = defineEmits<{ failed: [] }>();

// The blank border that scanners need, in modules.
const quietZone = 4;

const drawing = shallowRef<{ side: number; path: string }>();

async function draw(text: string): Promise<void> {
  drawing.value = undefined;
  const { create } = await import("qrcode");
  const { modules } = create(text);
  let path = "";
  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      if (modules.get(row, column)) path += `M${column + quietZone} ${row + quietZone}h1v1h-1z`;
    }
  }
  if (text === props.text) drawing.value = { side: modules.size + 2 * quietZone, path };
}

watch(
  () => props.text,
  (text) => draw(text).catch(() => emit("failed")),
  { immediate: true },
);
</script>

<template>
  <svg
    role="img"
    :aria-busy="!drawing"
    :viewBox="`0 0 ${drawing?.side ?? 1} ${drawing?.side ?? 1}`"
    shape-rendering="crispEdges"
  >
    <title>{{ label }}</title>
    <rect width="100%" height="100%" fill="#fff" />
    <path v-if="drawing" :d="drawing.path" fill="#000" />
  </svg>
</template>
