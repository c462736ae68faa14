<script setup lang="ts">
import type { Order } from "rushgate/client";
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import LogTable from "../log/LogTable.vue";
import { t } from "../messages/translate.ts";

const props = defineProps<{ order: Order }>();
const pages = usePages(
  (paging) => api.get("/v1/admin/log", { query: { ...paging, target: props.order.no } }),
  () => [props.order.history.length, props.order.notices.length],
);
</script>

<template>
  <section>
    <h2>{{ t("orders.whoDidWhat") }}</h2>
    <div class="stack">
      <LogTable :pages="pages" :label="t('orders.whoDidWhat')" :currency="order.currency" />
    </div>
  </section>
</template>
