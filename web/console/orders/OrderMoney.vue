<script setup lang="ts">
import type { Order } from "rushgate/client";
import { watch } from "vue";
import { api } from "../api/client.ts";
import { type Pages, usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PaymentTable from "../payments/PaymentTable.vue";
import RefundTable from "../payments/RefundTable.vue";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ changed: [] }>();

const everyMs = 5000;
const payments = usePages(
  (paging) => api.get("/v1/admin/payments", { query: { ...paging, orderNo: props.order.no } }),
  () => props.order.no,
  everyMs,
);
const refunds = usePages(
  (paging) => api.get("/v1/admin/refunds", { query: { ...paging, orderNo: props.order.no } }),
  () => props.order.no,
  everyMs,
);

// Each confirmation and refund adds a notice.
watch(
  () => props.order.notices.length,
  () => Promise.all([payments.load.reload(), refunds.load.reload()]),
);

function hasContent({ load, trail }: Pages<unknown>): boolean {
  return Boolean(load.problem || load.data?.data.length || trail.value.length);
}
</script>

<template>
  <section v-if="hasContent(payments)">
    <h2>{{ t("payments.payments") }}</h2>
    <div class="stack"><PaymentTable :pages="payments" /></div>
  </section>
  <section v-if="hasContent(refunds)">
    <h2>{{ t("payments.refunds") }}</h2>
    <div class="stack">
      <RefundTable :pages="refunds" :order="order" @changed="emit('changed')" />
    </div>
  </section>
</template>
