<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { shallowRef } from "vue";
import { usePolling } from "../../../app/polling.ts";
import SavedOrLoading from "../../../app/SavedOrLoading.vue";
import { useTitle } from "../../../app/title.ts";
import { t } from "../../../messages/translate.ts";
import BackLink from "../../../ui/BackLink.vue";
import EmptyState from "../../../ui/EmptyState.vue";
import { placeOf } from "../order-places.ts";
import { tell } from "./messages.ts";
import OwnedTickets from "./OwnedTickets.vue";
import { type Received, readReceived } from "./saved-tickets.ts";

useTitle(() => tell("received.title"));

const all = shallowRef<Received[]>();
const problem = shallowRef<Problem>();

async function load(): Promise<void> {
  const result = await readReceived();
  if (Array.isArray(result)) all.value = result;
  else problem.value = result;
}

function retry(): void {
  problem.value = undefined;
  void load();
}

// The server pushes an order's changes only to its payer.
usePolling(load, 10_000);
</script>

<template>
  <div v-if="all" class="stack narrow">
    <BackLink to="/orders">{{ t("nav.myOrders") }}</BackLink>
    <h1>{{ tell("received.title") }}</h1>
    <OwnedTickets
      v-for="{ orderNo, performance, tickets } in all"
      :key="orderNo"
      :title="performance.title"
      :order-no="orderNo"
      :performance="performance"
      :places="tickets.map(placeOf)"
    />
    <EmptyState
      v-if="all.length === 0"
      icon="coupon-o"
      :title="tell('received.none')"
      :text="tell('received.noneText')"
    />
  </div>
  <SavedOrLoading v-else class="narrow" :problem="problem" @retry="retry" />
</template>
