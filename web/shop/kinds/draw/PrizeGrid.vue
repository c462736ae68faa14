<script setup lang="ts">
import type { Item } from "rushgate/client";
import { computed } from "vue";
import PictureFrame from "../../ui/PictureFrame.vue";
import { say } from "./messages.ts";
import type { Square } from "./squares.ts";

const props = defineProps<{
  squares: readonly Square[];
  items: readonly Item[];
  lit?: number;
  /** Once the light has landed. A prize with no square of its own is shown on the lit one. */
  won?: string | null;
  label: string;
  isBlocked: boolean;
}>();
defineEmits<{ press: [] }>();

const clockwise = ["1 / 1", "1 / 2", "1 / 3", "2 / 3", "3 / 3", "3 / 2", "3 / 1", "2 / 1"];

interface Face {
  readonly name: string;
  readonly icon: string;
  readonly picture?: string | null;
}

function faceOf(square: Square, index: number): Face {
  const key = square.kind === "prize" ? square.key : index === props.lit && props.won;
  const item = props.items.find((one) => one.key === key);
  if (item) return { name: item.name, icon: "gift-o", picture: item.picture };
  return square.kind === "others"
    ? { name: say("draw.others", { n: square.count }), icon: "apps-o" }
    : { name: say("draw.nothing"), icon: "smile-o" };
}

const faces = computed<Face[]>(() => props.squares.map(faceOf));
</script>

<template>
  <div class="grid">
    <ul :aria-label="say('draw.grid')">
      <li
        v-for="(face, index) in faces"
        :key="index"
        :class="squares[index]?.kind"
        :style="{ gridArea: clockwise[index] }"
        :aria-current="index === lit && won !== undefined"
        :data-lit="index === lit"
      >
        <PictureFrame v-if="face.picture" :id="face.picture" class="picture" square />
        <VanIcon v-else class="icon" :name="face.icon" aria-hidden="true" />
        <span>{{ face.name }}</span>
      </li>
    </ul>
    <button type="button" :aria-disabled="isBlocked" @click="$emit('press')">{{ label }}</button>
  </div>
</template>

<style scoped>
.grid {
  --gap: 8px;

  position: relative;
  padding: var(--gap);
  border-radius: var(--radius);
  background: var(--brand);
}

ul {
  display: grid;
  grid-template: repeat(3, 104px) / repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}

li {
  display: flex;
  flex-direction: column;
  gap: 4px;
  align-items: center;
  justify-content: center;
  padding: 4px;
  border-radius: 10px;
  background: var(--paper);
  font-size: 13px;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}

li span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.picture {
  width: 52px;
  border-radius: 8px;
}

.icon {
  color: var(--brand);
  font-size: 32px;
}

.nothing,
.nothing .icon {
  color: var(--muted);
  font-weight: 400;
}

[data-lit="true"] {
  outline: 3px solid var(--ink);
  outline-offset: -3px;
  background: #ffe08a;
}

button {
  position: absolute;
  top: 50%;
  left: 50%;
  width: calc((100% - 4 * var(--gap)) / 3);
  height: 104px;
  padding: 4px;
  transform: translate(-50%, -50%);
  border: 0;
  border-radius: 10px;
  background: var(--ink);
  color: var(--paper);
  font-size: 18px;
  font-weight: 700;
  line-height: 1.2;
  cursor: pointer;
  touch-action: manipulation;
}

:root:root .grid button:focus-visible {
  outline-color: var(--paper);
}

[aria-disabled="true"] {
  background: var(--line);
  color: var(--muted);
  font-size: 16px;
  cursor: not-allowed;
}

@media (min-width: 760px) {
  ul {
    grid-template-rows: repeat(3, 128px);
  }

  button {
    height: 128px;
  }
}
</style>
