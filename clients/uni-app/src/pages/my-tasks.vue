<script setup lang="ts">
import type { Order, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import SignedOut from "../account/SignedOut.vue";
import { client, userId } from "../session/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import LoadState from "../ui/LoadState.vue";
import { openWork } from "../ui/navigation.ts";
import { usePage } from "../ui/page.ts";
import { words } from "../words/language.ts";
import { keepOrder, myOrders } from "../work/my-orders.ts";
import OrderSummary from "../work/OrderSummary.vue";
import { isUnfinished } from "../work/progress.ts";

const { whileShown } = usePage("myTasks");
/** Unset before the first page, and `null` after the last. */
const nextCursor = ref<string | null>();
const problem = shallowRef<Problem>();
const unfinishedFirst = computed<Order[]>(() => [
  ...myOrders.value.filter(isUnfinished),
  ...myOrders.value.filter((order) => !isUnfinished(order)),
]);

async function load(): Promise<void> {
  problem.value = undefined;
  const cursor = nextCursor.value ?? undefined;
  const page = await client.get("/v1/orders", { query: { kind: "tasks", cursor, limit: 50 } });
  if (!page.ok) problem.value = page.problem;
  else {
    for (const order of page.data.data) keepOrder(order);
    nextCursor.value = page.data.nextCursor;
  }
}

whileShown([userId], () => {
  nextCursor.value = undefined;
  if (userId.value !== null) void load();
});
</script>

<template>
  <SignedOut v-if="userId === null" />
  <view v-else class="screen stack">
    <view v-for="order in unfinishedFirst" :key="order.no" class="card" @click="openWork(order.no)">
      <OrderSummary :order="order" />
    </view>
    <LoadState
      v-if="problem || (nextCursor === undefined && myOrders.length === 0)"
      :problem="problem"
      @retry="load"
    />
    <ActionButton v-else-if="nextCursor" :label="words.more" is-quiet @press="load" />
    <view v-else-if="myOrders.length === 0" class="empty">{{ words.noOrders }}</view>
  </view>
</template>
