<script setup lang="ts">
import { computed } from "vue";
import { dateTime } from "../../../../shared/format.ts";
import NoticeBox from "../../../ui/NoticeBox.vue";
import { say } from "../messages.ts";
import { placeOf } from "../order-places.ts";
import { tell } from "./messages.ts";
import { type SavedTickets, savedTickets, startOfSaved } from "./saved-tickets.ts";
import TicketCard from "./TicketCard.vue";

// Whoever opens these with no connection is probably at the door of the nearest.
const distanceOf = (saved: SavedTickets): number => Math.abs(startOfSaved(saved) - Date.now());
const all = computed(() => [...savedTickets()].sort((a, b) => distanceOf(a) - distanceOf(b)));
</script>

<template>
  <div class="stack narrow saved">
    <h1>{{ tell("saved.title") }}</h1>
    <template v-for="{ orderNo, performance, tickets, checkedAt } in all" :key="orderNo">
      <NoticeBox tone="wait">{{ tell("saved.checked", { time: dateTime(checkedAt) }) }}</NoticeBox>
      <TicketCard
        :title="performance?.title ?? say('choice.yours')"
        :performance="performance"
        :places="tickets.map(placeOf)"
      />
    </template>
  </div>
</template>

<style scoped>
.saved {
  width: 100%;
}
</style>
