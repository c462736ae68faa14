<script setup lang="ts">
import type { Order } from "rushgate/client";
import { count, money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import DataTable from "../ui/DataTable.vue";
import { lineName } from "./lines.ts";

defineProps<{ order: Order }>();

/** The server names shipping in English. The other names are the operator's own. */
function chargeName({ type, name, included }: Order["charges"][number]): string {
  return t(`charge.${included ? "included" : type}`, { name });
}
</script>

<template>
  <DataTable :label="t('tab.items')">
    <template #head>
      <th>{{ t("items.item") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
    </template>
    <tr v-for="(line, index) in order.lines" :key="index">
      <td class="wraps">
        <p>{{ lineName(order.lines, line) }}</p>
        <p class="muted">
          {{ money(line.unitPrice, order.currency) }} × {{ count(line.quantity) }}
          <el-tag v-if="line.refunded > 0" type="danger" size="small" disable-transitions>{{
            t("refund.unitsRefunded", { units: count(line.refunded) })
          }}</el-tag>
        </p>
      </td>
      <td class="number">{{ money(line.unitPrice * line.quantity, order.currency) }}</td>
    </tr>
    <tr v-if="order.charges.length > 0">
      <td>{{ t("orders.subtotal") }}</td>
      <td class="number">{{ money(order.subtotal, order.currency) }}</td>
    </tr>
    <tr
      v-for="(charge, index) in order.charges"
      :key="`charge-${index}`"
      :class="{ muted: charge.included }"
    >
      <td class="wraps">{{ chargeName(charge) }}</td>
      <td class="number">{{ money(charge.amount, order.currency) }}</td>
    </tr>
    <tr>
      <td><strong>{{ t("orders.total") }}</strong></td>
      <td class="number"><strong>{{ money(order.amount, order.currency) }}</strong></td>
    </tr>
    <tr v-if="order.refunded > 0">
      <td>{{ t("orderStatus.refunded") }}</td>
      <td class="number">{{ money(-order.refunded, order.currency) }}</td>
    </tr>
  </DataTable>
</template>
