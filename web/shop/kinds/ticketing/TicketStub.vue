<script setup lang="ts">
import { dateTime } from "../../../shared/format.ts";
import QrCode from "../../../shared/QrCode.vue";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import type { OrderedPlace } from "./order-places.ts";

defineProps<{
  place: OrderedPlace;
  timeZone?: string;
  isCancelled: boolean;
  isOffered?: boolean;
}>();

const inFours = (code: string): string => code.replace(/.{4}(?=.)/g, "$& ");
</script>

<template>
  <li class="stub">
    <div class="spread">
      <div>
        <h3>{{ place.where }}</h3>
        <p class="muted">
          {{ [place.tier, place.name, place.document].filter(Boolean).join(" · ") }}
        </p>
      </div>
      <StatusTag v-if="place.refunded" tone="plain">{{ say("ticket.refunded") }}</StatusTag>
      <StatusTag v-else-if="place.transferred" tone="plain">{{ say("ticket.given") }}</StatusTag>
      <StatusTag v-else-if="isCancelled" tone="plain">{{ say("ticket.void") }}</StatusTag>
      <StatusTag v-else-if="place.ticket?.usedAt" tone="plain">{{ say("ticket.used") }}</StatusTag>
      <StatusTag v-else-if="isOffered" tone="wait">{{ say("ticket.offered") }}</StatusTag>
      <StatusTag v-else-if="place.ticket" tone="good">{{ say("ticket.valid") }}</StatusTag>
    </div>
    <div v-if="place.ticket?.code && !isCancelled" class="code">
      <QrCode
        :class="{ used: place.ticket.usedAt }"
        :text="place.ticket.code"
        :label="say('ticket.qr', { place: place.where })"
      />
      <code>{{ inFours(place.ticket.code) }}</code>
      <p v-if="place.ticket.usedAt" class="muted">
        {{ say("ticket.usedAt", { time: dateTime(place.ticket.usedAt, timeZone) }) }}
      </p>
    </div>
  </li>
</template>

<style scoped>
.stub {
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

h3 {
  font-size: 15px;
}

.code {
  display: grid;
  justify-items: center;
  margin-top: 12px;
  padding-top: 4px;
  border-top: 1px dashed var(--edge);
}

svg {
  width: 220px;
  height: 220px;
}

.used {
  opacity: 0.25;
}

code {
  font-family: ui-monospace, monospace;
  font-size: 17px;
  font-weight: 600;
}
</style>
