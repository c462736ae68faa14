<script setup lang="ts">
import { shallowRef } from "vue";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { usePages } from "../api/use-pages.ts";
import { nameOf, t } from "../messages/translate.ts";
import FilterSelect from "../ui/FilterSelect.vue";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { useQuery } from "../ui/use-query.ts";
import PaymentsHeader from "./PaymentsHeader.vue";
import type { UnknownPayment } from "./records.ts";
import SettleUnknownDialog from "./SettleUnknownDialog.vue";
import { unknownPayments } from "./unknown-payments.ts";

const statuses = ["open", "settled"] as const;
const status = useQuery("status", statuses);
const toSettle = shallowRef<UnknownPayment>();

const pages = usePages(
  (paging) =>
    api.get("/v1/admin/unknown-payments", {
      query: { ...paging, status: status.value || undefined },
    }),
  () => status.value,
  5000,
);

function closeDialog(): void {
  toSettle.value = undefined;
  void pages.load.reload();
  void unknownPayments.refresh();
}
</script>

<template>
  <PaymentsHeader />
  <p class="muted">{{ t("unknownPayments.lead") }}</p>
  <div class="row">
    <FilterSelect
      v-model="status"
      :label="t('general.status')"
      :all="t('general.allStatuses')"
      :options="statuses.map((value) => ({ value, label: t(`unknownPaymentStatus.${value}`) }))"
    />
  </div>
  <PagedTable :pages="pages" :label="t('unknownPayments.tab')" :empty="t('unknownPayments.none')">
    <template #head>
      <th>{{ t("payments.payment") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("payments.provider") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
      <th v-if="can('orders:write')">{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <code>{{ row.paymentId }}</code>
        <p class="muted">{{ exactTime(row.createdAt) }}</p>
      </td>
      <td class="wraps">
        <el-tag :type="row.status === 'open' ? 'danger' : 'info'" disable-transitions>{{
          t(`unknownPaymentStatus.${row.status}`)
        }}</el-tag>
        <p v-if="row.note" class="muted typed">{{ row.note }}</p>
      </td>
      <td class="wraps">
        <p>{{ nameOf("provider", row.provider) }}</p>
        <code class="muted">{{ row.transactionId }}</code>
      </td>
      <td class="number">{{ money(row.amount, row.currency) }}</td>
      <td v-if="can('orders:write')">
        <el-button v-if="row.status === 'open'" link type="primary" @click="toSettle = row">{{
          t("unknownPayments.settle")
        }}</el-button>
      </td>
    </template>
  </PagedTable>
  <SettleUnknownDialog v-if="toSettle" :payment="toSettle" @close="closeDialog" />
</template>
