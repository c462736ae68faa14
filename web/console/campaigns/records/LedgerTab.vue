<script setup lang="ts">
import { RouterLink } from "vue-router";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import ExportButton from "../../imports/ExportButton.vue";
import { nameOf, t } from "../../messages/translate.ts";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";
import { type FullCampaign, stockStates } from "../campaign.ts";
import { kinds, say } from "../kinds.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const pages = usePages((query) =>
  api.get("/v1/admin/campaigns/{id}/ledger", { path: { id: props.campaign.id }, query }),
);

const { movements = "movement" } = kinds[props.campaign.kind];
const signed = (change: number): string => `${change > 0 ? "+" : "−"}${count(Math.abs(change))}`;
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <p class="muted">{{ t("ledger.lead") }}</p>
      <ExportButton :campaign-id="campaign.id" what="ledger">{{
        t("exportOf.ledger")
      }}</ExportButton>
    </div>
    <PagedTable :pages="pages" :label="t('tab.ledger')" :empty="t('ledger.none')">
      <template #head>
        <th class="number">{{ t("ledger.seq") }}</th>
        <th>{{ t("general.time") }}</th>
        <th>{{ t("items.item") }}</th>
        <th>{{ t("ledger.reason") }}</th>
        <th v-for="part in stockStates" :key="part" class="number">
          {{ say(campaign, `stock.${part}`) }}
        </th>
      </template>
      <template #default="{ row }">
        <td class="number">{{ row.seq }}</td>
        <td>
          <p>{{ exactTime(row.at, campaign.timeZone) }}</p>
          <p v-if="row.requestId" class="muted">
            {{ t("ledger.request") }} <code>{{ row.requestId }}</code>
          </p>
        </td>
        <td class="wraps">{{ row.itemName }}</td>
        <td>
          <p>{{ nameOf(movements, row.reason) }}</p>
          <RouterLink v-if="row.orderNo" :to="`/orders/${row.orderNo}`"
            ><code>{{ row.orderNo }}</code></RouterLink
          >
        </td>
        <td v-for="part in stockStates" :key="part" class="number">
          {{ count(row.after[part]) }}
          <span v-if="row.change[part] !== 0" class="muted">({{ signed(row.change[part]) }})</span>
        </td>
      </template>
    </PagedTable>
  </div>
</template>
