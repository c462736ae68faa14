<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import ExportButton from "../../imports/ExportButton.vue";
import ImportButton from "../../imports/ImportButton.vue";
import { t } from "../../messages/translate.ts";
import OrderTable from "../../orders/OrderTable.vue";
import { orderStatuses, statusOptionsOf } from "../../orders/statuses.ts";
import FilterSelect from "../../ui/FilterSelect.vue";
import { useQuery } from "../../ui/use-query.ts";
import type { FullCampaign } from "../campaign.ts";
import { kinds } from "../kinds.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const status = useQuery("status", orderStatuses);
const pages = usePages(
  (paging) =>
    api.get("/v1/admin/orders", {
      query: { ...paging, campaignId: props.campaign.id, status: status.value || undefined },
    }),
  () => status.value,
);
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <FilterSelect
        v-model="status"
        :label="t('general.status')"
        :all="t('general.allStatuses')"
        :options="statusOptionsOf(campaign.kind)"
      />
      <div class="row">
        <el-button :icon="Refresh" @click="pages.load.reload()">{{
          t("general.refresh")
        }}</el-button>
        <ImportButton :campaign="campaign" what="tracking" @done="pages.load.reload()" />
        <ExportButton :campaign-id="campaign.id" what="orders">{{
          t("orders.export")
        }}</ExportButton>
        <component
          :is="kinds[campaign.kind].exports"
          v-if="kinds[campaign.kind].exports"
          :campaign="campaign"
        />
      </div>
    </div>
    <component
      :is="kinds[campaign.kind].orders?.table ?? OrderTable"
      :pages="pages"
      :time-zone="campaign.timeZone"
    />
  </div>
</template>
