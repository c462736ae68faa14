<script setup lang="ts">
import { say } from "./messages.ts";

defineProps<{ tags: readonly string[] }>();
const chosen = defineModel<string | undefined>({ required: true });
</script>

<template>
  <fieldset :aria-label="say('hall.filter')">
    <button
      v-for="tag in [undefined, ...tags]"
      :key="tag ?? ''"
      type="button"
      :aria-pressed="tag === chosen"
      @click="chosen = tag"
    >
      {{ tag ?? say("hall.all") }}
    </button>
  </fieldset>
</template>

<style scoped>
/* One line, however many tags come, so that the list below stays put. */
fieldset {
  display: flex;
  gap: 8px;
  min-width: 0;
  margin: -4px;
  padding: 4px;
  overflow-x: auto;
  border: 0;
}

button {
  flex: none;
  height: 36px;
  padding: 0 16px;
  border: 1px solid var(--edge);
  border-radius: 18px;
  background: var(--paper);
  font-size: 14px;
  cursor: pointer;
}

[aria-pressed="true"] {
  border-color: var(--ink);
  background: var(--ink);
  color: var(--paper);
}
</style>
