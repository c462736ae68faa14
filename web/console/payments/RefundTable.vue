<script setup lang="ts">
import type { Order, Result } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { RouterLink } from "vue-router";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import type { Pages } from "../api/use-pages.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import { lineName } from "../orders/lines.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { notify } from "../ui/notify.ts";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { failedRefunds } from "./failed-refunds.ts";
import { type Refund, refundTones } from "./records.ts";

/** With an `order`, these are its refunds, and they name its items instead of linking to it. */
const props = defineProps<{ pages: Pages<Refund>; order?: Order }>();
const emit = defineEmits<{ changed: [] }>();
const submission = useSubmit();
const toSettle = shallowRef<Refund>();

const hasActions = computed(
  () =>
    can("orders:write") && props.pages.load.data?.data.some(({ status }) => status === "failed"),
);

function refresh(): void {
  void props.pages.load.reload();
  void failedRefunds.refresh();
  emit("changed");
}

async function retry({ id }: Refund, click: MouseEvent): Promise<void> {
  // The first click can take its row off the list, so the second would land on the next refund.
  if (click.detail > 1) return;
  const sent = await submission.run(() =>
    api.post("/v1/admin/refunds/{id}/retry", { path: { id }, body: {} }),
  );
  if (sent) notify(t("refunds.retried"));
  else if (submission.problem) notify(explain(submission.problem), "error");
  refresh();
}

function settlementOf({ id }: Refund): () => Promise<Result<Refund>> {
  return () => api.post("/v1/admin/refunds/{id}/settle", { path: { id }, body: {} });
}
</script>

<template>
  <PagedTable :pages="pages" :label="t('payments.refunds')" :empty="t('refunds.none')">
    <template #head>
      <th>{{ t("refunds.refund") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("ledger.reason") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
      <th v-if="hasActions">{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <code>{{ row.number }}</code>
        <p class="muted">{{ exactTime(row.createdAt) }}</p>
      </td>
      <td class="wraps">
        <el-tag :type="refundTones[row.status]" disable-transitions>{{
          t(`refundStatus.${row.status}`)
        }}</el-tag>
        <p v-if="row.failure && row.status !== 'manual'" class="cause">
          {{ row.paymentId ? row.failure : t("failedRefunds.owedByHand") }}
        </p>
        <p v-else-if="row.status === 'manual'" class="muted">
          {{ t(row.paymentId ? "refunds.settled" : "refunds.yoursToReturn") }}
        </p>
      </td>
      <td class="wraps">
        <p>{{ t(`refundReason.${row.reason}`) }}</p>
        <template v-if="order">
          <p v-for="(line, index) in row.lines" :key="index" class="muted">
            {{ lineName(order.lines, line) }} × {{ line.quantity }}
          </p>
        </template>
        <RouterLink v-else :to="`/orders/${row.orderNo}`">{{ t("refunds.openOrder") }}</RouterLink>
      </td>
      <td class="number">{{ money(row.amount, row.currency) }}</td>
      <td v-if="hasActions">
        <div v-if="row.status === 'failed'" class="row">
          <el-button v-if="row.paymentId" link type="primary" @click="retry(row, $event)">{{
            t("refunds.retry")
          }}</el-button>
          <el-button link type="primary" @click="toSettle = row">{{
            t("refunds.settle")
          }}</el-button>
        </div>
      </td>
    </template>
  </PagedTable>
  <ConfirmDialog
    v-if="toSettle"
    :title="t('refunds.settleTitle')"
    :warning="t('refunds.settleWarning', { amount: money(toSettle.amount, toSettle.currency) })"
    :action="t('refunds.settleAction')"
    :call="settlementOf(toSettle)"
    @done="refresh"
    @close="toSettle = undefined"
  />
</template>

<style scoped>
.cause {
  max-width: 320px;
  color: var(--el-color-danger);
}
</style>
