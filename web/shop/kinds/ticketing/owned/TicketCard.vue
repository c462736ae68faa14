<script setup lang="ts">
import { useId } from "vue";
import { say } from "../messages.ts";
import type { OrderedPlace } from "../order-places.ts";
import type { Performance } from "../performance.ts";
import TicketStub from "../TicketStub.vue";
import WhenAndWhere from "../WhenAndWhere.vue";

defineProps<{
  title: string;
  performance?: Performance;
  places: OrderedPlace[];
  /** The ids of those that a link offers to someone else. */
  offered?: string[];
}>();

const id = useId();
</script>

<template>
  <section class="card stack" :aria-labelledby="id">
    <h2 :id="id">{{ title }}</h2>
    <slot name="news" />
    <WhenAndWhere
      v-if="performance"
      :campaign="{ rules: performance, timeZone: performance.timeZone }"
    />
    <p v-if="places.some(({ ticket }) => ticket) && !performance?.cancelledAt" class="muted">
      {{ say(performance?.reEntry ? "ticket.showAgain" : "ticket.show") }}
    </p>
    <ul class="stack">
      <TicketStub
        v-for="(place, at) in places"
        :key="at"
        :place="place"
        :time-zone="performance?.timeZone"
        :is-cancelled="!!performance?.cancelledAt"
        :is-offered="offered?.includes(place.ticket?.id ?? '')"
      />
    </ul>
    <slot />
  </section>
</template>
