<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from "vue";
import { between, Camera, type View } from "./camera.ts";
import { listenForGestures } from "./gestures.ts";
import { countFree, type Hall, hallOf } from "./hall.ts";
import { paint } from "./paint.ts";
import { inks, type Scene, type SeatMapWords } from "./scene.ts";
import type { Point } from "./seat-grid.ts";
import { isTaken, type Layout, type Seat } from "./seats.ts";

const props = defineProps<{
  /** Keep it in a `shallowRef`, so that no seat is reactive. */
  layout: Layout;
  /** From `readTaken`. */
  taken: Uint8Array;
  /** From `tierColours`. */
  colours: ReadonlyMap<string, string>;
  /** The ids of seats to draw with a tick. */
  selected: readonly string[];
  /** The ids of seats to draw with a cross, such as blocked ones. */
  marked?: readonly string[];
  words: SeatMapWords;
}>();
const emit = defineEmits<{ tap: [seat: Seat, isTaken: boolean] }>();

const glideMs = 260;

const canvas = useTemplateRef<HTMLCanvasElement>("canvas");
const sectionInSight = ref<string>();
let camera: Camera | undefined;
let glide: { from: View; to: View; startedAt: number } | undefined;
let frame: number | undefined;

const hall = computed<Hall>(() => hallOf(props.layout));
const free = computed<number[]>(() =>
  hall.value.sections.map((one) => countFree(one, props.taken)),
);
const indexesOf = (ids: readonly string[] = []): Set<number> =>
  new Set(ids.flatMap((id) => hall.value.indexes.get(id) ?? []));
const scene = computed<Scene>(() => {
  const { taken, colours, words } = props;
  return {
    hall: hall.value,
    taken,
    free: free.value,
    selected: indexesOf(props.selected),
    marked: indexesOf(props.marked),
    words,
    colourOf: (item) => colours.get(item) ?? inks.muted,
  };
});

function redraw(): void {
  frame ??= requestAnimationFrame(drawFrame);
}

function drawFrame(): void {
  frame = undefined;
  if (!canvas.value || !camera) return;
  if (glide) {
    const part = Math.min(1, (performance.now() - glide.startedAt) / glideMs);
    camera.view = between(glide.from, glide.to, 1 - (1 - part) ** 3);
    if (part < 1) redraw();
    else glide = undefined;
  }
  paint(canvas.value, camera, scene.value);
  const { grid, seats } = hall.value;
  const central = camera.showsSeats && !camera.isWhole ? grid.nearest(camera.view, 8) : undefined;
  sectionInSight.value = seats[central ?? -1]?.section;
}

function jumpTo(view: View): void {
  glide = undefined;
  if (camera) camera.view = view;
  redraw();
}

function glideTo(to: View | undefined): void {
  if (!camera || !to) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) jumpTo(to);
  else glide = { from: camera.view, to, startedAt: performance.now() };
  redraw();
}

function zoom(factor: number): void {
  if (!camera) return;
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  glideTo(camera.moved(middle, middle, factor));
}

function showWhole(): void {
  glideTo(camera?.whole);
}

/** From afar, a tap goes closer. */
function tap(point: Point): void {
  if (!camera || glide) return;
  const { grid, seats } = hall.value;
  const spot = camera.toHall(point);
  const index = grid.nearest(
    spot,
    camera.canTapSeats ? 0.75 : Math.min(24 / camera.view.scale, 40),
  );
  const seat = seats[index ?? -1];
  if (index === undefined || !seat) return;
  if (camera.canTapSeats) emit("tap", seat, isTaken(props.taken, index));
  else glideTo(camera.closeUp(seat));
}

function fit(): void {
  const { clientWidth = 0, clientHeight = 0 } = canvas.value ?? {};
  if (clientWidth === 0 || clientHeight === 0) return;
  const before = camera;
  camera = new Camera(hall.value.area, clientWidth, clientHeight);
  jumpTo(before && !before.isWhole ? camera.bounded(before.view) : camera.whole);
}

const resizes = new ResizeObserver(fit);
watch(hall, fit);
watch(scene, redraw);
onMounted(() => {
  if (!canvas.value) return;
  resizes.observe(canvas.value);
  listenForGestures(canvas.value, {
    move: (from, to, factor) => camera && jumpTo(camera.moved(from, to, factor)),
    tap,
  });
});
onUnmounted(() => resizes.disconnect());
</script>

<template>
  <div class="seat-map">
    <canvas ref="canvas" role="img" :aria-label="words.map" />
    <span v-if="sectionInSight" class="section" aria-hidden="true">{{ sectionInSight }}</span>
    <div class="zoom">
      <button type="button" :aria-label="words.zoomIn" @click="zoom(2)">
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 8h12M8 2v12" /></svg>
      </button>
      <button type="button" :aria-label="words.zoomOut" @click="zoom(0.5)">
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 8h12" /></svg>
      </button>
      <button type="button" :aria-label="words.whole" @click="showWhole">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" />
        </svg>
      </button>
    </div>
  </div>
</template>

<style scoped>
.seat-map {
  position: relative;
  height: var(--seat-map-height, 420px);
  overflow: hidden;
  border-radius: 10px;
  background: #faf9f7;
  user-select: none;
}

canvas {
  display: block;
  width: 100%;
  height: 100%;
  cursor: pointer;
  touch-action: none;
  -webkit-tap-highlight-color: transparent;
}

.section {
  position: absolute;
  top: 8px;
  left: 8px;
  padding: 2px 10px;
  border-radius: 12px;
  background: #1d1c1b;
  color: #fff;
  font-size: 13px;
  pointer-events: none;
}

.zoom {
  position: absolute;
  top: 4px;
  right: 4px;
  display: grid;
  gap: 4px;
}

button {
  width: 32px;
  height: 32px;
  padding: 8px;
  border: 1px solid #cfcbc5;
  border-radius: 8px;
  background: #fff;
  cursor: pointer;
  touch-action: manipulation;
}

svg {
  display: block;
  fill: none;
  stroke: #1d1c1b;
  stroke-width: 1.6;
  stroke-linecap: round;
}
</style>
