<script setup lang="ts">
import { computed } from "vue";
import { dragListeners } from "./drag.ts";
import { angleFacing, type Piece } from "./geometry.ts";

/** Turns a section, or resizes the stage. It is drawn last, so that no other piece covers it. */
const props = defineProps<{ piece: Piece; pixel: number; isStage: boolean }>();
const emit = defineEmits<{ change: [piece: Piece]; hold: [isHeld: boolean] }>();

const edge = computed(() => props.piece.height / 2 + 0.3);
const listeners = dragListeners(
  () => props.piece,
  ({ start, to, by }) => {
    const width = Math.max(2, start.width + 2 * by.x);
    const height = Math.max(2, start.height + 2 * by.y);
    emit("change", {
      ...start,
      ...(props.isStage ? { width, height } : { angle: angleFacing(start, to) }),
    });
  },
  (isHeld) => emit("hold", isHeld),
);
</script>

<template>
  <g :transform="`translate(${piece.x} ${piece.y}) rotate(${piece.angle})`">
    <line v-if="!isStage" :y1="-edge" :y2="-edge - 24 * pixel" />
    <circle
      class="handle"
      :cx="isStage ? piece.width / 2 + 0.3 : 0"
      :cy="isStage ? edge : -edge - 24 * pixel"
      :r="9 * pixel"
      v-on="listeners"
    />
  </g>
</template>

<style scoped>
line,
circle {
  fill: #fff;
  stroke: var(--el-color-primary);
  stroke-width: 3;
  vector-effect: non-scaling-stroke;
}

.handle {
  cursor: grab;
}
</style>
