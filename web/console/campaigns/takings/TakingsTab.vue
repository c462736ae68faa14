<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import { RouterLink } from "vue-router";
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import { t } from "../../messages/translate.ts";
import FailedRefundsAlert from "../../payments/FailedRefundsAlert.vue";
import { refundStatuses } from "../../payments/records.ts";
import DataTable from "../../ui/DataTable.vue";
import FigureTiles from "../../ui/FigureTiles.vue";
import LinkButton from "../../ui/LinkButton.vue";
import LoadState from "../../ui/LoadState.vue";
import type { FullCampaign } from "../campaign.ts";
import CancellationCard from "./CancellationCard.vue";
import { isSettled, type Takings, totalsOf } from "./takings.ts";

const props = defineProps<{ campaign: FullCampaign }>();

// It reads every order and payment, so it is repeated only while there is progress to follow.
const load = useLoad(
  () => api.patiently.get("/v1/admin/campaigns/{id}/takings", { path: { id: props.campaign.id } }),
  { key: () => [props.campaign.id, props.campaign.cancelledAt], everyMs: 2000, isSettled },
);

function tilesOf(takings: Takings): { label: string; value: string; note: string }[] {
  const { confirmedByHand, currency } = takings;
  const byHand = t("takings.byHand", { amount: money(confirmedByHand.amount, currency) });
  return totalsOf(takings).map(([name, amount, number]) => {
    const note = t(`takings.${name}Note`, { number: count(number) });
    return {
      label: t(`takings.${name}`),
      value: money(amount, currency),
      note: name === "captured" && confirmedByHand.count > 0 ? `${note} · ${byHand}` : note,
    };
  });
}
</script>

<template>
  <div class="stack">
    <LoadState v-slot="{ data: takings }" :load="load">
      <CancellationCard :campaign="campaign" :takings="takings" @changed="load.reload()" />
      <FailedRefundsAlert
        v-if="takings.refunds.failed.count > 0"
        :number="count(takings.refunds.failed.count)"
        :campaign-id="campaign.id"
      />
      <div class="row spread">
        <p class="muted">{{ t("takings.lead") }}</p>
        <div class="row">
          <el-button :icon="Refresh" @click="load.reload()">{{ t("general.refresh") }}</el-button>
          <LinkButton :to="{ name: 'payments', query: { campaign: campaign.id } }">
            {{ t("takings.showPayments") }}
          </LinkButton>
        </div>
      </div>
      <FigureTiles :tiles="tilesOf(takings)" />
      <DataTable :label="t('payments.refunds')">
        <template #head>
          <th>{{ t("payments.refunds") }}</th>
          <th class="number">{{ t("takings.number") }}</th>
          <th class="number">{{ t("orders.amount") }}</th>
        </template>
        <tr v-for="status in refundStatuses" :key="status">
          <td>
            <RouterLink :to="{ name: 'refunds', query: { status, campaign: campaign.id } }">
              {{ t(`refundStatus.${status}`) }}
            </RouterLink>
          </td>
          <td class="number">{{ count(takings.refunds[status].count) }}</td>
          <td class="number">{{ money(takings.refunds[status].amount, takings.currency) }}</td>
        </tr>
      </DataTable>
    </LoadState>
  </div>
</template>
