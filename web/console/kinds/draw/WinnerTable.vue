<script setup lang="ts">
import type { Order } from "rushgate/client";
import { shallowRef } from "vue";
import { can } from "../../api/session.ts";
import type { Pages } from "../../api/use-pages.ts";
import { t } from "../../messages/translate.ts";
import OrderActionDialog from "../../orders/OrderActionDialog.vue";
import OrderLink from "../../orders/OrderLink.vue";
import OrderTag from "../../orders/OrderTag.vue";
import PersonLink from "../../people/PersonLink.vue";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";

const props = defineProps<{ pages: Pages<Order>; timeZone: string }>();
const sending = shallowRef<Order>();

function closeDialog(): void {
  sending.value = undefined;
  void props.pages.load.reload();
}
</script>

<template>
  <PagedTable :pages="pages" :label="t('winners.tab')" :empty="t('winners.none')">
    <template #head>
      <th>{{ t("orders.order") }}</th>
      <th>{{ t("winners.winner") }}</th>
      <th>{{ t("prizes.item") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("orders.trackingNumber") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <OrderLink :no="row.no" />
        <p class="muted">{{ exactTime(row.createdAt, timeZone) }}</p>
      </td>
      <td class="wraps"><PersonLink :user-id="row.userId" /></td>
      <td class="wraps">
        <p>{{ row.lines[0]?.name }}</p>
        <p v-if="row.prize" class="muted">
          {{ t(`delivery.${row.prize.delivery}`) }}
          <template v-if="row.prize.isGift">· {{ t("gift.given") }}</template>
        </p>
      </td>
      <td><OrderTag :order="row" /></td>
      <td class="wraps">
        <el-button
          v-if="row.status === 'confirmed' && can('orders:write')"
          link
          type="primary"
          @click="sending = row"
          >{{
            t("orderAction.fulfil")
          }}</el-button
        >
        {{ row.trackingNumber }}
      </td>
    </template>
  </PagedTable>
  <OrderActionDialog v-if="sending" :order="sending" action="fulfil" @close="closeDialog" />
</template>
