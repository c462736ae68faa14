<script setup lang="ts">
import type { Order } from "rushgate/client";
import { count, money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import DataTable from "../ui/DataTable.vue";

defineProps<{ order: Order }>();
</script>

<template>
  <DataTable :label="t('tab.items')">
    <template #head>
      <th>{{ t("items.item") }}</th>
      <th class="number">{{ t("orders.amount") }}</th>
    </template>
    <tr v-for="line in order.lines" :key="line.item">
      <td class="wraps">
        <p>{{ line.name }}</p>
        <p class="muted">
          {{ money(line.unitPrice, order.currency) }} × {{ count(line.quantity) }}
          <el-tag v-if="line.refunded > 0" type="danger" size="small" disable-transitions>{{
            t("refund.unitsRefunded", { units: count(line.refunded) })
          }}</el-tag>
        </p>
      </td>
      <td class="number">{{ money(line.unitPrice * line.quantity, order.currency) }}</td>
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
