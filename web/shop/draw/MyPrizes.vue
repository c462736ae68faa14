<script setup lang="ts">
import { watch } from "vue";
import { useOrderList } from "../orders/order-list.ts";
import MoreButton from "../ui/MoreButton.vue";
import { useFrozen } from "./frozen.ts";
import { say } from "./messages.ts";
import PrizeLine from "./PrizeLine.vue";

const props = defineProps<{ campaignId: string; isFrozen: boolean; wonNo?: string | null }>();

const { list, orders, problem, isLoading, loadMore, refresh } = useOrderList("draw");
const prizes = useFrozen(
  () => orders.value.filter(({ campaignId }) => campaignId === props.campaignId),
  () => props.isFrozen,
);
watch(
  () => props.wonNo,
  (no) => no && refresh(),
);
</script>

<template>
  <section v-if="prizes.length > 0 || list?.nextCursor || problem" class="card stack">
    <h2>{{ say("draw.mine") }}</h2>
    <ul class="stack">
      <li v-for="order in prizes" :key="order.no">
        <RouterLink :to="`/orders/${order.no}`"><PrizeLine :order="order" /></RouterLink>
      </li>
    </ul>
    <MoreButton
      v-if="list?.nextCursor || problem"
      :busy="isLoading"
      :problem="problem"
      @press="loadMore"
    />
  </section>
</template>
