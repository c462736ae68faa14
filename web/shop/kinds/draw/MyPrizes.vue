<script setup lang="ts">
import { watch } from "vue";
import { useOrderList } from "../../orders/order-list.ts";
import PagedCard from "../../ui/PagedCard.vue";
import { useFrozen } from "./frozen.ts";
import { say } from "./messages.ts";
import PrizeLine from "./PrizeLine.vue";

const props = defineProps<{ campaignId: string; isFrozen: boolean; wonNo?: string | null }>();

const pages = useOrderList("draw");
const prizes = useFrozen(
  () => pages.orders.value.filter(({ campaignId }) => campaignId === props.campaignId),
  () => props.isFrozen,
);
watch(
  () => props.wonNo,
  (no) => no && pages.refresh(),
);
</script>

<template>
  <PagedCard :title="say('draw.mine')" :pages="pages" :is-empty="prizes.length === 0">
    <li v-for="order in prizes" :key="order.no">
      <RouterLink :to="`/orders/${order.no}`"><PrizeLine :order="order" /></RouterLink>
    </li>
  </PagedCard>
</template>
