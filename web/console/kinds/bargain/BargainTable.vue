<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count, money } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import OrderLink from "../../orders/OrderLink.vue";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";

type Bargain = Answer<"listBargains">["data"][number];

/** The slot fills the first column, under `heading`. */
defineProps<{
  bargains: readonly Bargain[];
  heading: string;
  currencyOf: (campaignId: string) => string;
  itemName: (key: string, campaignId: string) => string;
  timeZone?: string;
}>();
defineSlots<{ default(props: { row: Bargain }): unknown }>();

const tones = { open: "primary", won: "success", bought: "success", expired: "info" } as const;
</script>

<template>
  <DataTable :label="t('tab.bargains')">
    <template #head>
      <th>{{ heading }}</th>
      <th>{{ t("items.item") }}</th>
      <th>{{ t("general.status") }}</th>
      <th class="number">{{ t("bargains.helps") }}</th>
      <th class="number">{{ t("bargains.priceNow") }}</th>
      <th>{{ t("orders.order") }}</th>
    </template>
    <tr v-for="row in bargains" :key="row.id">
      <td class="wraps">
        <slot :row="row" />
        <p class="muted">{{ exactTime(row.createdAt, timeZone) }}</p>
      </td>
      <td class="wraps">{{ itemName(row.item, row.campaignId) }}</td>
      <td>
        <el-tag :type="tones[row.status]" disable-transitions>{{
          t(`bargainStatus.${row.status}`)
        }}</el-tag>
      </td>
      <td class="number">{{ count(row.cutsMade) }} / {{ count(row.cuts) }}</td>
      <td class="number">{{ money(row.price, currencyOf(row.campaignId)) }}</td>
      <td><OrderLink :no="row.orderNo" /></td>
    </tr>
  </DataTable>
</template>
