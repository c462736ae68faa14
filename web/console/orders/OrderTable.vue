<script setup lang="ts">
import type { Order } from "rushgate/client";
import { RouterLink } from "vue-router";
import { money } from "../../shared/format.ts";
import type { Pages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PersonLink from "../people/PersonLink.vue";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { lineName } from "./lines.ts";
import OrderTag from "./OrderTag.vue";

defineProps<{ pages: Pages<Order>; timeZone?: string }>();
</script>

<template>
  <PagedTable :pages="pages" :label="t('section.orders')" :empty="t('orders.none')">
    <template #head>
      <th>{{ t("orders.order") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("orders.buyer") }}</th>
      <th>{{ t("tab.items") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <RouterLink :to="`/orders/${row.no}`"><code>{{ row.no }}</code></RouterLink>
        <p class="muted">{{ exactTime(row.createdAt, timeZone) }}</p>
      </td>
      <td>
        <OrderTag :order="row" />
      </td>
      <td class="wraps"><PersonLink :user-id="row.userId" /></td>
      <td class="wraps">
        <p v-for="(line, index) in row.lines" :key="index">
          {{ lineName(row.lines, line) }} × {{ line.quantity }}
        </p>
        <p v-if="row.entryId" class="muted">{{ t("entries.isOffer") }}</p>
      </td>
      <td class="number">
        <p>{{ money(row.amount, row.currency) }}</p>
        <p v-if="row.refunded > 0 && row.status !== 'refunded'" class="muted">
          {{ t("payments.refundedPart", { amount: money(row.refunded, row.currency) }) }}
        </p>
      </td>
    </template>
  </PagedTable>
</template>
