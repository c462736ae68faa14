<script setup lang="ts">
import ColourDot from "./ColourDot.vue";
import { say } from "./messages.ts";
import type { ChosenSeat } from "./ticket-draft.ts";
import { seatName } from "./wording.ts";

defineProps<{ seats: readonly ChosenSeat[]; colours: ReadonlyMap<string, string> }>();
defineEmits<{ remove: [seat: ChosenSeat] }>();
</script>

<template>
  <section class="card stack" aria-labelledby="chosen-seats">
    <h2 id="chosen-seats">{{ say("seat.chosen") }}</h2>
    <ul>
      <li v-for="seat in seats" :key="seat.id">
        <ColourDot :colour="colours.get(seat.item)" />
        {{ seatName(seat) }}
        <button
          type="button"
          :aria-label="say('seat.remove', { seat: seatName(seat) })"
          @click="$emit('remove', seat)"
        >
          <VanIcon name="cross" aria-hidden="true" />
        </button>
      </li>
    </ul>
    <p class="muted">{{ say("seat.notHeld") }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

li {
  display: flex;
  gap: 6px;
  align-items: center;
  padding-left: 10px;
  border-radius: 16px;
  background: var(--page);
  font-size: 14px;
}

button {
  flex: none;
  width: 32px;
  height: 32px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
