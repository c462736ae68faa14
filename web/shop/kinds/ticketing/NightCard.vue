<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { phaseOf } from "../../../shared/phase.ts";
import { now } from "../../app/clock.ts";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import { shortageOf, sumStock } from "../../catalogue/stock.ts";
import PriceNote from "../../pricing/PriceNote.vue";
import { shownPrice } from "../../pricing/wording.ts";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import { describeTier, startOf } from "./wording.ts";

const props = defineProps<{ night: Campaign }>();

const isOver = computed<boolean>(() => phaseOf(props.night, now.value) === "ended");
const mayBuy = computed<boolean>(
  () =>
    !isOver.value &&
    (!!props.night.waitlist || shortageOf(sumStock(props.night.items)) !== "sold_out"),
);
</script>

<template>
  <RouterLink class="card stack night" :to="`/campaigns/${night.id}`">
    <PhaseLine :campaign="night" :stock="sumStock(night.items)" />
    <div>
      <h3>{{ startOf(night) ?? night.title }}</h3>
      <p class="muted">{{ [night.title, night.rules.venue].filter(Boolean).join(" · ") }}</p>
    </div>
    <ul v-if="!isOver">
      <li v-for="tier in night.items" :key="tier.key">
        <span>{{ tier.name }}</span>
        <span class="muted">{{ describeTier(night, tier) }}</span>
        <strong>{{ shownPrice(night, tier.price) }}</strong>
      </li>
    </ul>
    <PriceNote v-if="!isOver" :terms="night" />
    <div class="spread">
      <StatusTag v-if="night.rules.namedTickets" tone="info">{{ say("show.named") }}</StatusTag>
      <span class="go">
        {{ say(mayBuy ? "show.choose" : "show.view") }}
        <VanIcon name="arrow" aria-hidden="true" />
      </span>
    </div>
  </RouterLink>
</template>

<style scoped>
.night {
  gap: 10px;
}

.night:hover {
  box-shadow: 0 4px 18px rgb(0 0 0 / 8%);
}

h3 {
  font-size: 18px;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(6.5em, auto);
  gap: 8px;
  align-items: baseline;
  padding: 4px 0;
  border-top: 1px solid var(--line);
  font-size: 14px;
}

strong {
  text-align: right;
}

.go {
  margin-left: auto;
  color: var(--brand);
  font-weight: 600;
}
</style>
