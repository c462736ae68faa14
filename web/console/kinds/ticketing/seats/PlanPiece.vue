<script setup lang="ts">
import { dragListeners } from "./drag.ts";
import type { Piece } from "./geometry.ts";

const props = defineProps<{
  piece: Piece;
  name: string;
  colour: string;
  /** About one screen pixel, in seat widths. */
  pixel: number;
  isChosen: boolean;
  /** It has no angle, so turning it swaps its sides. */
  isStage?: boolean;
}>();
const emit = defineEmits<{ choose: []; change: [piece: Piece]; hold: [isHeld: boolean] }>();

const steps: Record<string, readonly [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const change = (part: Partial<Piece>): void => emit("change", { ...props.piece, ...part });
const listeners = dragListeners(
  () => props.piece,
  ({ start, by }) => change({ x: start.x + by.x, y: start.y + by.y }),
  (isHeld) => emit("hold", isHeld),
);

function press(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { x, y, width, height, angle } = props.piece;
  const [step, length] = [steps[event.key], event.shiftKey ? 5 : 1];
  if (step) change({ x: x + step[0] * length, y: y + step[1] * length });
  else if (event.code !== "KeyR") return;
  else if (props.isStage) change({ width: height, height: width });
  else change({ angle: (angle + (event.shiftKey ? -5 : 5)) % 360 });
  event.preventDefault();
}
</script>

<template>
  <!-- biome-ignore lint/a11y/useSemanticElements: SVG has no button. -->
  <g
    class="piece"
    :class="{ chosen: isChosen }"
    role="button"
    tabindex="0"
    :aria-label="name"
    :aria-pressed="isChosen"
    :transform="`translate(${piece.x} ${piece.y})`"
    @focusin="emit('choose')"
    @keydown="press"
    @pointerdown.capture="emit('choose')"
    v-on="listeners"
  >
    <g :transform="`rotate(${piece.angle})`">
      <rect
        :x="-piece.width / 2 - 0.3"
        :y="-piece.height / 2 - 0.3"
        :width="piece.width + 0.6"
        :height="piece.height + 0.6"
        rx="0.6"
        :fill="colour"
        :fill-opacity="isStage ? 1 : 0.14"
        :stroke="colour"
      />
      <slot />
    </g>
    <text :class="{ light: isStage }" :transform="`scale(${pixel})`">
      {{ name }}
    </text>
  </g>
</template>

<style scoped>
.piece {
  cursor: move;
}

/* An outline would be scaled with the plan. The focused piece is the chosen one, which is marked. */
html .piece[tabindex]:focus {
  outline: none;
}

rect {
  vector-effect: non-scaling-stroke;
}

.chosen rect {
  stroke: var(--el-color-primary);
  stroke-width: 3;
}

text {
  fill: var(--el-text-color-primary);
  stroke: #fff;
  stroke-width: 5;
  stroke-linejoin: round;
  font-weight: 600;
  paint-order: stroke;
  text-anchor: middle;
  dominant-baseline: central;
  text-rendering: geometricPrecision;
}

.light {
  fill: #fff;
  stroke: none;
}
</style>
