<script setup lang="ts">
import { RouterLink } from "vue-router";
import { money } from "../../shared/format.ts";
import type { Pages } from "../api/use-pages.ts";
import { nameOf, t } from "../messages/translate.ts";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { type Payment, paymentTones } from "./records.ts";

defineProps<{ pages: Pages<Payment>; hasOrders?: boolean }>();

/** What the provider took can differ from what was asked. */
function amountOf(payment: Payment): string {
  const { amount, currency } = payment.capture ?? payment;
  return money(amount, currency);
}

function refundedOf(payment: Payment): string {
  return money(payment.refunded, (payment.capture ?? payment).currency);
}
</script>

<template>
  <PagedTable :pages="pages" :label="t('payments.payments')" :empty="t('payments.none')">
    <template #head>
      <th>{{ t("payments.payment") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("payments.provider") }}</th>
      <th v-if="hasOrders">{{ t("orders.order") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <code>{{ row.id }}</code>
        <p class="muted">{{ exactTime(row.paidAt ?? row.createdAt) }}</p>
      </td>
      <td>
        <el-tag :type="paymentTones[row.status]" disable-transitions>{{
          t(`paymentStatus.${row.status}`)
        }}</el-tag>
        <p v-if="row.capture && !row.applied" class="muted">{{ t("payments.notApplied") }}</p>
      </td>
      <td class="wraps">
        <p>{{ nameOf("provider", row.provider) }} · {{ nameOf("method", row.method) }}</p>
        <code v-if="row.capture" class="muted">{{ row.capture.transactionId }}</code>
      </td>
      <td v-if="hasOrders">
        <RouterLink :to="`/orders/${row.orderNo}`"><code>{{ row.orderNo }}</code></RouterLink>
      </td>
      <td class="number">
        <p>{{ amountOf(row) }}</p>
        <p v-if="row.refunded > 0" class="muted">
          {{ t("payments.refundedPart", { amount: refundedOf(row) }) }}
        </p>
      </td>
    </template>
  </PagedTable>
</template>
