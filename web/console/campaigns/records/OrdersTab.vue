<script setup lang="ts">
import { Download, Refresh } from "@element-plus/icons-vue";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import { t } from "../../messages/translate.ts";
import OrderTable from "../../orders/OrderTable.vue";
import { orderStatuses, statusOptions } from "../../orders/statuses.ts";
import FilterSelect from "../../ui/FilterSelect.vue";
import { useQuery } from "../../ui/use-query.ts";
import type { FullCampaign } from "../campaign.ts";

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
        :options="statusOptions()"
      />
      <div class="row">
        <el-button :icon="Refresh" @click="pages.load.reload()">{{
          t("general.refresh")
        }}</el-button>
        <el-button
          tag="a"
          :icon="Download"
          :href="api.urlOf('/v1/admin/campaigns/{id}/orders.csv', { id: campaign.id })"
          download
        >
          {{ t("orders.export") }}
        </el-button>
      </div>
    </div>
    <OrderTable :pages="pages" :time-zone="campaign.timeZone" />
  </div>
</template>
