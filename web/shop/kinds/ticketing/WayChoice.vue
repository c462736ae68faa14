<script setup lang="ts">
import { say } from "./messages.ts";
import type { TicketDraft } from "./ticket-draft.ts";

const way = defineModel<TicketDraft["way"]>({ required: true });

const ways = ["map", "list", "best"] as const;
</script>

<template>
  <div class="ways" role="radiogroup" :aria-label="say('way.label')">
    <label v-for="one in ways" :key="one" :class="{ chosen: way === one }">
      <input v-model="way" type="radio" name="way" :value="one">
      {{ say(`way.${one}`) }}
    </label>
  </div>
</template>

<style scoped>
.ways {
  display: flex;
  padding: 3px;
  border-radius: 11px;
  background: #efece8;
}

label {
  position: relative;
  flex: 1 1 auto;
  padding: 7px 4px;
  border-radius: 8px;
  color: var(--muted);
  font-size: 14px;
  font-weight: 600;
  text-align: center;
}

.chosen {
  background: var(--paper);
  box-shadow: 0 1px 3px rgb(0 0 0 / 20%);
  color: var(--ink);
}

input {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 8px;
  cursor: pointer;
  appearance: none;
}
</style>
