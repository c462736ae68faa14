<script setup lang="ts">
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import CampaignFilter from "../orders/CampaignFilter.vue";
import FilterSelect from "../ui/FilterSelect.vue";
import SearchBox from "../ui/SearchBox.vue";
import { useQuery } from "../ui/use-query.ts";
import PaymentsHeader from "./PaymentsHeader.vue";
import PaymentTable from "./PaymentTable.vue";
import { paymentStatuses } from "./records.ts";

const search = useQuery("q");
const status = useQuery("status", paymentStatuses);
const campaignId = useQuery("campaign");

const pages = usePages(
  (paging) => {
    // An id finds its payment whatever the filters say.
    const filter = search.value
      ? { search: search.value }
      : { status: status.value || undefined, campaignId: campaignId.value || undefined };
    return api.get("/v1/admin/payments", { query: { ...paging, ...filter } });
  },
  () => [search.value, status.value, campaignId.value],
);
</script>

<template>
  <PaymentsHeader />
  <div class="row">
    <SearchBox
      v-model="search"
      :label="t('payments.searchBy')"
      :max-length="255"
      @repeat="pages.load.reload()"
    />
    <FilterSelect
      v-model="status"
      :label="t('general.status')"
      :all="t('general.allStatuses')"
      :options="paymentStatuses.map((value) => ({ value, label: t(`paymentStatus.${value}`) }))"
      :disabled="search !== ''"
    />
    <CampaignFilter v-model="campaignId" :disabled="search !== ''" />
  </div>
  <PaymentTable :pages="pages" has-orders />
</template>
