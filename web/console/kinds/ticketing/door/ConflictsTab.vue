<script setup lang="ts">
import { api } from "../../../api/client.ts";
import { usePages } from "../../../api/use-pages.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import { t } from "../../../messages/translate.ts";
import OrderLink from "../../../orders/OrderLink.vue";
import PagedTable from "../../../ui/PagedTable.vue";
import { exactTime } from "../../../ui/times.ts";
import { seatName } from "../tickets/seat-name.ts";

const { campaign } = defineProps<{ campaign: FullCampaign }>();
defineEmits<{ changed: [] }>();
const pages = usePages(
  (query) =>
    api.get("/v1/admin/campaigns/{id}/scan-conflicts", { path: { id: campaign.id }, query }),
  () => campaign.id,
  10_000,
);
</script>

<template>
  <div class="stack">
    <p class="muted">{{ t("conflicts.lead") }}</p>
    <PagedTable :pages="pages" :label="t('tab.conflicts')" :empty="t('conflicts.none')">
      <template #head>
        <th>{{ t("conflicts.ticket") }}</th>
        <th>{{ t("conflicts.cause") }}</th>
        <th>{{ t("conflicts.scan") }}</th>
        <th>{{ t("conflicts.other") }}</th>
      </template>
      <template #default="{ row }">
        <td class="wraps">
          <p v-if="row.ticket.name">{{ row.ticket.name }}</p>
          <p>{{ row.ticket.tier }} · {{ seatName(row.ticket.seat) }}</p>
          <OrderLink :no="row.ticket.orderNo" />
        </td>
        <td>
          {{ t(row.conflict === "used" ? "conflicts.twice" : `verdict.${row.conflict}`) }}
        </td>
        <td v-for="(scan, index) in [row, row.other]" :key="index" class="wraps">
          <template v-if="scan">
            <p>{{ exactTime(scan.at, campaign.timeZone) }}</p>
            <p class="muted">{{ [scan.gate, scan.by].filter(Boolean).join(" · ") }}</p>
          </template>
          <template v-else>—</template>
        </td>
      </template>
    </PagedTable>
  </div>
</template>
