<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import OrderLink from "../../orders/OrderLink.vue";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";

type Draw = Answer<"listDraws">["data"][number];

/** The slot fills the first column, under `heading`. */
defineProps<{
  draws: readonly Draw[];
  heading: string;
  prizeName: (key: string, campaignId: string) => string;
  timeZone?: string;
}>();
defineSlots<{ default(props: { row: Draw }): unknown }>();
</script>

<template>
  <DataTable :label="t('tab.draws')">
    <template #head>
      <th>{{ heading }}</th>
      <th class="number">{{ t("draws.number") }}</th>
      <th class="number">{{ t("draws.roll") }}</th>
      <th>{{ t("draws.result") }}</th>
      <th>{{ t("orders.order") }}</th>
    </template>
    <tr v-for="row in draws" :key="row.id">
      <td class="wraps">
        <slot :row="row" />
        <p class="muted">{{ exactTime(row.at, timeZone) }}</p>
      </td>
      <td class="number">{{ count(row.number) }}</td>
      <td class="number">{{ count(row.roll) }}</td>
      <td class="wraps">
        <p>{{ row.prize === null ? t("draws.noPrize") : prizeName(row.prize, row.campaignId) }}</p>
        <p v-if="row.downgrade && row.rolled" class="muted">
          {{ t(`downgrade.${row.downgrade}`, { prize: prizeName(row.rolled, row.campaignId) }) }}
        </p>
      </td>
      <td><OrderLink :no="row.orderNo" /></td>
    </tr>
  </DataTable>
</template>
