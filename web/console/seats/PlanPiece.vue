<script setup lang="ts">
import type { Point } from "../../shared/seat-map/seat-grid.ts";
import { angleFacing, type Piece } from "./geometry.ts";

const props = defineProps<{
  piece: Piece;
  name: string;
  colour: string;
  /** About one screen pixel, in seat widths. */
  pixel: number;
  isChosen: boolean;
  /** It cannot be turned, so its handle resizes it. */
  isStage?: boolean;
}>();
const emit = defineEmits<{ choose: []; change: [piece: Piece]; hold: [isHeld: boolean] }>();

const steps: Record<string, readonly [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
let drag: { isHandle: boolean; from: Point; start: Piece } | undefined;

const change = (part: Partial<Piece>): void => emit("change", { ...props.piece, ...part });
const toHalves = (value: number): number => Math.round(value * 2) / 2;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const toScreen = (currentTarget as SVGElement).ownerSVGElement?.getScreenCTM();
  return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
}

function grab(event: PointerEvent): void {
  if (event.button !== 0) return;
  const isHandle = (event.target as Element).classList.contains("handle");
  drag = { isHandle, from: pointOf(event), start: props.piece };
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  emit("choose");
  emit("hold", true);
}

function pull(event: PointerEvent): void {
  if (!drag) return;
  const { isHandle, from, start } = drag;
  const to = pointOf(event);
  const [right, down] = [toHalves(to.x - from.x), toHalves(to.y - from.y)];
  if (!isHandle) change({ x: start.x + right, y: start.y + down });
  else if (!props.isStage) change({ angle: angleFacing(start, to) });
  else {
    const [width, height] = [start.width + 2 * right, start.height + 2 * down];
    change({ width: Math.max(2, width), height: Math.max(2, height) });
  }
}

function letGo(): void {
  drag = undefined;
  emit("hold", false);
}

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
    @pointerdown="grab"
    @pointermove="pull"
    @lostpointercapture="letGo"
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
      <template v-if="isChosen">
        <line v-if="!isStage" :y1="-piece.height / 2 - 0.3" :y2="-piece.height / 2 - 28 * pixel" />
        <circle
          class="handle"
          :cx="isStage ? piece.width / 2 + 0.3 : 0"
          :cy="isStage ? piece.height / 2 + 0.3 : -piece.height / 2 - 28 * pixel"
          :r="9 * pixel"
        />
      </template>
    </g>
    <text :class="{ light: isStage }" :transform="`scale(${pixel})`">
      {{ name }}
    </text>
  </g>
</template>

<style scoped>
.piece {
  cursor: move;
  touch-action: none;
}

/* An outline would be scaled with the plan. The focused piece is the chosen one, which is marked. */
html .piece[tabindex]:focus {
  outline: none;
}

rect,
line,
circle {
  vector-effect: non-scaling-stroke;
}

.chosen :is(rect, line, circle) {
  stroke: var(--el-color-primary);
  stroke-width: 3;
}

.handle {
  fill: #fff;
  cursor: grab;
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
