<script setup lang="ts">
import type { Campaign, Order, Result } from "rushgate/client";
import { computed, ref, watch } from "vue";
import { refundFor } from "../../../../src/core/pricing/refund-share.ts";
import { isSameLine } from "../../../../src/core/stock.ts";
import { money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import { now } from "../../app/clock.ts";
import { randomId } from "../../app/random-id.ts";
import OrderAction from "../../orders/OrderAction.vue";
import { explainRefundRefusal } from "../../payment/refund-policy.ts";
import { say } from "./messages.ts";
import { type OrderedPlace, placesIn } from "./order-places.ts";
import PlaceChoice from "./PlaceChoice.vue";

const props = defineProps<{ order: Order; campaign?: Campaign }>();
const emit = defineEmits<{ done: [order: Order]; outdated: [] }>();

const ticked = ref<string[]>([]);

const hasBegun = computed<boolean>(
  () => now.value >= Date.parse(props.campaign?.rules.startsAt ?? ""),
);
const unused = computed(() =>
  placesIn(props.order).flatMap((place) =>
    place.ticket && !place.ticket.usedAt ? { ...place, code: place.ticket.code ?? "" } : [],
  ),
);
const chosen = computed(() => unused.value.filter(({ code }) => ticked.value.includes(code)));

/** With their share of the order's discounts, fees and tax. */
function worthOf(places: readonly OrderedPlace[]): string {
  const { lines, amount, refunded, status, currency } = props.order;
  const basis = { lines, left: amount - refunded, keepsShipping: status === "fulfilled" };
  const units = lines.map((line) => places.filter((place) => isSameLine(place, line)).length);
  return money(refundFor(basis, units), currency);
}

// The same for every try at the same tickets, so that a lost answer is not refused the second time.
const reference = ref(randomId());
watch(
  () => chosen.value.map(({ code }) => code).join(),
  () => {
    reference.value = randomId();
  },
);

function refund(): Promise<Result<Order>> {
  const body = { reference: reference.value, tickets: chosen.value.map(({ code }) => code) };
  return client.post("/v1/orders/{no}/refund", { path: { no: props.order.no }, body });
}
</script>

<template>
  <section v-if="unused.length > 0 && !hasBegun" class="card stack">
    <h2>{{ say("refund.title") }}</h2>
    <PlaceChoice
      v-for="place in unused"
      :key="place.code"
      v-model="ticked"
      :place
      :value="place.code"
    >
      {{ worthOf([place]) }}
    </PlaceChoice>
    <OrderAction
      v-if="chosen.length > 0"
      :key="reference"
      :label="say('refund.ask', { n: chosen.length })"
      :question="say('refund.question', { amount: worthOf(chosen) })"
      :yes="say('refund.yes')"
      :send="refund"
      :explain="explainRefundRefusal"
      @done="emit('done', $event)"
      @outdated="emit('outdated')"
    />
  </section>
</template>
