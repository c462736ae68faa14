<script setup lang="ts">
import { useRoute } from "vue-router";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import LoadState from "../ui/LoadState.vue";
import { lazy } from "../ui/lazy.ts";
import MoreButton from "../ui/MoreButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import OrderCard from "./OrderCard.vue";
import { followCampaigns } from "./order-campaigns.ts";
import { useOrderList } from "./order-list.ts";

const WorkCard = lazy(() => import("../kinds/tasks/WorkCard.vue"));
const PrizeCard = lazy(() => import("../kinds/draw/PrizeCard.vue"));

useTitle(() => t("nav.myOrders"));

const route = useRoute();
const { list, orders, problem, isLoading, loadMore } = useOrderList();
followCampaigns(() => orders.value.map(({ campaignId }) => campaignId));
</script>

<template>
  <div class="stack narrow">
    <div class="spread">
      <h1>{{ t("nav.myOrders") }}</h1>
      <RouterLink v-if="orders.some(({ work }) => work)" class="link" to="/tasks">{{
        t("nav.myTasks")
      }}</RouterLink>
    </div>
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
      <li v-for="order in orders" :key="order.no">
        <component
          :is="order.work ? WorkCard : order.prize ? PrizeCard : OrderCard"
          :order="order"
        />
      </li>
    </ul>
    <MoreButton v-if="list?.nextCursor" :busy="isLoading" :problem="problem" @press="loadMore" />
  </div>
</template>
