<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import SavedOrLoading from "../app/SavedOrLoading.vue";
import { useTitle } from "../app/title.ts";
import { kinds, viewsOf } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import MoreButton from "../ui/MoreButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import OrderCard from "./OrderCard.vue";
import { followCampaigns } from "./order-campaigns.ts";
import { useOrderList } from "./order-list.ts";

useTitle(() => t("nav.myOrders"));

const route = useRoute();
const { list, orders, problem, isLoading, loadMore } = useOrderList();
const ownLists = computed(
  () => new Set(orders.value.flatMap((order) => viewsOf(order)?.list ?? [])),
);
const extras = Object.values(kinds).flatMap(({ aboveOrders }) => aboveOrders ?? []);
followCampaigns(() => orders.value.map(({ campaignId }) => campaignId));
</script>

<template>
  <div class="stack narrow">
    <div class="spread">
      <h1>{{ t("nav.myOrders") }}</h1>
      <RouterLink v-for="{ path, label } in ownLists" :key="path" class="link" :to="path">{{
        label()
      }}</RouterLink>
    </div>
    <NoticeBox v-if="route.query.earlier" tone="info" role="alert">
      {{ t("problem.key_reused") }}
    </NoticeBox>
    <component :is="extra" v-for="(extra, at) in extras" :key="at" />
    <SavedOrLoading v-if="!list" :problem="problem" @retry="loadMore" />
    <EmptyState
      v-else-if="orders.length === 0"
      icon="orders-o"
      :title="t('order.empty')"
      :text="t('order.emptyText')"
    >
      <RouterLink class="link" to="/">{{ t("nav.browse") }}</RouterLink>
    </EmptyState>
    <ul v-else class="stack">
      <li v-for="order in orders" :key="order.no">
        <component :is="viewsOf(order)?.card ?? OrderCard" :order="order" />
      </li>
    </ul>
    <MoreButton v-if="list?.nextCursor" :busy="isLoading" :problem="problem" @press="loadMore" />
  </div>
</template>
