<script setup lang="ts">
import { money } from "../../shared/format.ts";
import { kindOfOrder, kinds, type Person } from "../campaigns/kinds.ts";
import { t } from "../messages/translate.ts";
import OrderLink from "../orders/OrderLink.vue";
import OrderTag from "../orders/OrderTag.vue";
import DataTable from "../ui/DataTable.vue";
import { exactTime } from "../ui/times.ts";
import { usePersonCampaigns } from "./person-campaigns.ts";

const props = defineProps<{ person: Person }>();
const { CampaignLink } = usePersonCampaigns(props);

function noteOn(order: Person["orders"][number]): string | undefined {
  const key = kindOfOrder(order)?.orders?.note?.(order);
  return key && t(key);
}
</script>

<template>
  <section v-if="person.orders.length > 0">
    <h2>{{ t("section.orders") }}</h2>
    <DataTable :label="t('section.orders')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th>{{ t("tab.items") }}</th>
        <th>{{ t("general.status") }}</th>
        <th class="number">{{ t("orders.amount") }}</th>
        <th>{{ t("orders.order") }}</th>
      </template>
      <tr v-for="order in person.orders" :key="order.no">
        <td class="wraps">
          <CampaignLink :id="order.campaignId" />
          <p class="muted">{{ exactTime(order.createdAt) }}</p>
        </td>
        <td class="wraps">
          <p v-for="line in order.lines" :key="line.item">{{ line.name }} × {{ line.quantity }}</p>
          <p v-if="noteOn(order)" class="muted">{{ noteOn(order) }}</p>
        </td>
        <td><OrderTag :order="order" /></td>
        <td class="number">
          {{ kindOfOrder(order)?.orders?.isFree ? "—" : money(order.amount, order.currency) }}
        </td>
        <td><OrderLink :no="order.no" /></td>
      </tr>
    </DataTable>
  </section>

  <template v-for="({ personRecords }, name) in kinds" :key="name">
    <component :is="personRecords" v-if="personRecords" :person="person" />
  </template>
</template>
