<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { say } from "./messages.ts";
import { placesIn } from "./order-places.ts";
import TicketStub from "./TicketStub.vue";
import WhenAndWhere from "./WhenAndWhere.vue";

defineProps<{ order: Order; campaign?: Campaign }>();
</script>

<template>
  <section class="card stack" aria-labelledby="order-tickets">
    <h2 id="order-tickets">{{ say("choice.yours") }}</h2>
    <p v-if="campaign?.movedAt && campaign.movedAt > order.createdAt && !campaign.cancelledAt">
      <strong>{{ say("show.moved") }}</strong>
    </p>
    <WhenAndWhere v-if="campaign" :campaign="campaign" />
    <p v-if="order.tickets?.length && !campaign?.cancelledAt" class="muted">
      {{ say("ticket.show") }}
    </p>
    <ul class="stack">
      <TicketStub
        v-for="(place, at) in placesIn(order)"
        :key="at"
        :place="place"
        :time-zone="campaign?.timeZone"
        :is-cancelled="!!campaign?.cancelledAt"
      />
    </ul>
  </section>
</template>
