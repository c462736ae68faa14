<script setup lang="ts">
import { Search } from "@element-plus/icons-vue";
import { ref, watch } from "vue";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import FilterSelect from "../ui/FilterSelect.vue";
import PageHeader from "../ui/PageHeader.vue";
import { useQuery } from "../ui/use-query.ts";
import CampaignFilter from "./CampaignFilter.vue";
import OrderTable from "./OrderTable.vue";
import { searchOrders } from "./search-orders.ts";
import { orderStatuses, statusOptions } from "./statuses.ts";

const text = useQuery("q");
const status = useQuery("status", orderStatuses);
const campaignId = useQuery("campaign");
const typed = ref(text.value);
watch(text, (searched) => {
  typed.value = searched;
});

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

function search(): void {
  if (typed.value.trim() === text.value) void pages.load.reload();
  else text.value = typed.value.trim();
}
</script>

<template>
  <PageHeader :title="t('section.orders')" />
  <div class="row">
    <form class="search" @submit.prevent="search">
      <el-input
        v-model="typed"
        type="search"
        :prefix-icon="Search"
        :aria-label="t('orders.searchBy')"
        :placeholder="t('orders.searchBy')"
        maxlength="300"
      />
      <el-button native-type="submit" type="primary">{{ t("orders.search") }}</el-button>
    </form>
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

<style scoped>
.search {
  display: flex;
  flex: 1 1 360px;
  gap: 8px;
}
</style>
