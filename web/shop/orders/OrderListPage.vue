<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, watch } from "vue";
import { useRoute } from "vue-router";
import { client } from "../app/client.ts";
import { usePages } from "../app/pages.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import LoadState from "../ui/LoadState.vue";
import MoreButton from "../ui/MoreButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import { useLiveOrders } from "./live-orders.ts";
import OrderCard from "./OrderCard.vue";

useTitle(() => t("nav.myOrders"));

const route = useRoute();
const { heard, hear } = useLiveOrders();
const { list, problem, isLoading, loadMore } = usePages((cursor) =>
  client.get("/v1/orders", { query: { cursor, limit: 20 } }),
);
watch(list, (page) => page?.data.forEach(hear));

// Numbers sort by time. Orders beyond the last page shown wait for "Show more".
const orders = computed<Order[]>(() => {
  const oldest = list.value?.nextCursor ? (list.value.data.slice(-1)[0]?.no ?? "") : "";
  return [...heard.values()]
    .filter(({ no }) => no >= oldest)
    .sort((a, b) => (a.no < b.no ? 1 : -1));
});
</script>

<template>
  <div class="stack narrow">
    <h1>{{ t("nav.myOrders") }}</h1>
    <NoticeBox v-if="route.query.earlier" tone="info" role="alert">
      {{ t("problem.key_reused") }}
    </NoticeBox>
    <LoadState v-if="!list" :problem="problem" @retry="loadMore" />
    <EmptyState
      v-else-if="orders.length === 0"
      icon="orders-o"
      :title="t('order.empty')"
      :text="t('order.emptyText')"
    >
      <RouterLink class="link" to="/">{{ t("nav.browse") }}</RouterLink>
    </EmptyState>
    <ul v-else class="stack">
      <li v-for="order in orders" :key="order.no"><OrderCard :order="order" /></li>
    </ul>
    <MoreButton v-if="list?.nextCursor" :busy="isLoading" :problem="problem" @press="loadMore" />
  </div>
</template>
