<script setup lang="ts">
import { computed } from "vue";
import { useTitle } from "../../app/title.ts";
import { useOrderList } from "../../orders/order-list.ts";
import EmptyState from "../../ui/EmptyState.vue";
import LoadState from "../../ui/LoadState.vue";
import MoreButton from "../../ui/MoreButton.vue";
import EarningsCard from "./EarningsCard.vue";
import { say } from "./messages.ts";
import WorkCard from "./WorkCard.vue";

useTitle(() => say("mine.title"));

const { list, orders, problem, isLoading, loadMore } = useOrderList("tasks");
const approvals = computed<number>(
  () => orders.value.filter(({ status }) => status === "fulfilled").length,
);
</script>

<template>
  <div class="stack narrow">
    <h1>{{ say("mine.title") }}</h1>
    <LoadState v-if="!list" :problem="problem" @retry="loadMore" />
    <EmptyState
      v-else-if="orders.length === 0"
      icon="todo-list-o"
      :title="say('mine.empty')"
      :text="say('mine.emptyText')"
    >
      <RouterLink class="link" to="/">{{ say("mine.browse") }}</RouterLink>
    </EmptyState>
    <template v-else>
      <EarningsCard :approvals="approvals" />
      <ul class="stack">
        <li v-for="order in orders" :key="order.no"><WorkCard :order="order" /></li>
      </ul>
    </template>
    <MoreButton v-if="list?.nextCursor" :busy="isLoading" :problem="problem" @press="loadMore" />
  </div>
</template>
