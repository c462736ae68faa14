<script setup lang="ts">
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import FilterSelect from "../ui/FilterSelect.vue";
import PageHeader from "../ui/PageHeader.vue";
import SearchBox from "../ui/SearchBox.vue";
import { useQuery } from "../ui/use-query.ts";
import CampaignFilter from "./CampaignFilter.vue";
import OrderTable from "./OrderTable.vue";
import { searchOrders } from "./search-orders.ts";
import { orderStatuses, statusOptions } from "./statuses.ts";

const text = useQuery("q");
const status = useQuery("status", orderStatuses);
const campaignId = useQuery("campaign");

const pages = usePages(
  (paging) =>
    searchOrders({
      ...paging,
      text: text.value,
      status: status.value || undefined,
      campaignId: campaignId.value || undefined,
    }),
  () => [text.value, status.value, campaignId.value],
);
</script>

<template>
  <PageHeader :title="t('section.orders')" />
  <div class="row">
    <SearchBox
      v-model="text"
      :label="t('orders.searchBy')"
      :max-length="300"
      @repeat="pages.load.reload()"
    />
    <FilterSelect
      v-model="status"
      :label="t('general.status')"
      :all="t('general.allStatuses')"
      :options="statusOptions()"
    />
    <CampaignFilter v-model="campaignId" />
  </div>
  <OrderTable :pages="pages" />
</template>
