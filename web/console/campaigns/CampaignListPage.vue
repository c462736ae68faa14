<script setup lang="ts">
import { computed } from "vue";
import { RouterLink } from "vue-router";
import { dateTime, money } from "../../shared/format.ts";
import { unlessCalledOff } from "../../shared/phase.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useNow } from "../api/use-now.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PictureThumb from "../pictures/PictureThumb.vue";
import FilterSelect from "../ui/FilterSelect.vue";
import LinkButton from "../ui/LinkButton.vue";
import PagedTable from "../ui/PagedTable.vue";
import PageHeader from "../ui/PageHeader.vue";
import SearchBox from "../ui/SearchBox.vue";
import { useQuery } from "../ui/use-query.ts";
import { hasEnded } from "./campaign.ts";
import { kindNames, kinds } from "./kinds.ts";
import PhaseTag from "./PhaseTag.vue";
import StockBar from "./StockBar.vue";

const statuses = ["draft", "published", "paused", "closed"] as const;
const options = computed(() =>
  statuses.map((value) => ({ value, label: t(`campaignStatus.${value}`) })),
);
const kindOptions = computed(() =>
  kindNames().map((value) => ({ value, label: t(`kind.${value}`) })),
);
const status = useQuery("status", statuses);
const kind = useQuery("kind", kindNames());
const search = useQuery("search");
const archived = useQuery("archived", ["true"] as const);
const filters = computed(() => ({
  status: status.value || undefined,
  kind: kind.value || undefined,
  search: search.value || undefined,
  archived: archived.value || ("false" as const),
}));
const empty = computed(() => {
  if (status.value || kind.value || search.value) return t("campaigns.noMatch");
  return t(archived.value ? "campaigns.noneArchived" : "campaigns.none");
});
const now = useNow();
const pages = usePages(
  (paging) => api.get("/v1/admin/campaigns", { query: { ...paging, ...filters.value } }),
  () => filters.value,
);
</script>

<template>
  <PageHeader :title="t('section.campaigns')">
    <LinkButton v-if="can('campaigns:write')" :to="{ name: 'new-campaign' }" type="primary">
      {{ t("campaigns.new") }}
    </LinkButton>
  </PageHeader>
  <div class="row">
    <SearchBox
      v-model="search"
      :label="t('campaigns.searchBy')"
      :max-length="200"
      @repeat="pages.load.reload()"
    />
    <FilterSelect
      v-model="kind"
      :label="t('kind.label')"
      :all="t('campaigns.allKinds')"
      :options="kindOptions"
    />
    <FilterSelect
      v-model="status"
      :label="t('general.status')"
      :all="t('general.allStatuses')"
      :options="options"
    />
    <el-checkbox :model-value="archived === 'true'" @change="archived = $event ? 'true' : ''">
      {{ t("campaigns.showArchive") }}
    </el-checkbox>
  </div>
  <PagedTable :pages="pages" :label="t('section.campaigns')" :empty="empty">
    <template #head>
      <th>{{ t("campaigns.campaign") }}</th>
      <th>{{ t("campaigns.kind") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("campaigns.stock") }}</th>
      <th class="number">{{ t("campaigns.priceFrom") }}</th>
      <th>{{ t("terms.opensAt") }}</th>
      <th>{{ t("terms.closesAt") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <div class="row">
          <PictureThumb :id="row.pictures[0]" />
          <RouterLink class="wraps" :to="`/campaigns/${row.id}`">{{ row.title }}</RouterLink>
        </div>
      </td>
      <td>{{ t(`kind.${row.kind}`) }}</td>
      <td><PhaseTag :campaign="row" :now="now" /></td>
      <td><StockBar :stock="row.stock" :has-ended="hasEnded(row)" /></td>
      <td class="number">
        {{ kinds[row.kind].takesNoMoney ? "—" : money(row.priceFrom, row.currency) }}
      </td>
      <td class="wraps">
        {{ row.opensAt ? dateTime(row.opensAt, row.timeZone) : t("campaigns.whenPublished") }}
      </td>
      <td class="wraps">
        {{
          row.closesAt && unlessCalledOff(row, row.closesAt, now)
            ? dateTime(row.closesAt, row.timeZone)
            : t("campaigns.whenClosed")
        }}
      </td>
    </template>
  </PagedTable>
</template>
