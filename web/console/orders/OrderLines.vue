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
        </p>
      </td>
      <td class="number">{{ money(line.unitPrice * line.quantity, order.currency) }}</td>
    </tr>
    <tr>
      <td><strong>{{ t("orders.total") }}</strong></td>
      <td class="number"><strong>{{ money(order.amount, order.currency) }}</strong></td>
    </tr>
  </DataTable>
</template>
