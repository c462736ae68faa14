<script setup lang="ts">
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import CampaignFilter from "../orders/CampaignFilter.vue";
import FilterSelect from "../ui/FilterSelect.vue";
import { useQuery } from "../ui/use-query.ts";
import { failedRefunds } from "./failed-refunds.ts";
import PaymentsHeader from "./PaymentsHeader.vue";
import RefundTable from "./RefundTable.vue";
import RetryAllButton from "./RetryAllButton.vue";
import { refundStatuses } from "./records.ts";

const status = useQuery("status", refundStatuses);
const campaignId = useQuery("campaign");

const pages = usePages(
  (paging) =>
    api.get("/v1/admin/refunds", {
      query: {
        ...paging,
        status: status.value || undefined,
        campaignId: campaignId.value || undefined,
      },
    }),
  () => [status.value, campaignId.value],
  5000,
);
</script>

<template>
  <PaymentsHeader />
  <div class="row">
    <FilterSelect
      v-model="status"
      :label="t('general.status')"
      :all="t('general.allStatuses')"
      :options="refundStatuses.map((value) => ({ value, label: t(`refundStatus.${value}`) }))"
    />
    <CampaignFilter v-model="campaignId" />
    <RetryAllButton
      v-if="failedRefunds.data && can('orders:write')"
      :campaign-id="campaignId || undefined"
      @changed="pages.load.reload()"
    />
  </div>
  <RefundTable :pages="pages" />
</template>
