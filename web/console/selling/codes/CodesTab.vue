<script setup lang="ts">
import { Download, Plus } from "@element-plus/icons-vue";
import { ref } from "vue";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import { usePages } from "../../api/use-pages.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import ImportButton from "../../imports/ImportButton.vue";
import { t } from "../../messages/translate.ts";
import ProblemAlert from "../../ui/ProblemAlert.vue";
import SearchBox from "../../ui/SearchBox.vue";
import CodeTable from "./CodeTable.vue";
import LotTable from "./LotTable.vue";
import NewCodesDialog from "./NewCodesDialog.vue";

const props = defineProps<{ campaign: FullCampaign }>();
defineEmits<{ changed: [] }>();

const path = { id: props.campaign.id };
const everyMs = 5000;
// Not in the address, where the browser's history would keep a code.
const sought = ref("");
const adding = ref<"typed" | "lot">();
const exportUrl = api.urlOf("/v1/admin/campaigns/{id}/promo-codes.csv", path);

const codes = usePages(
  (paging) =>
    api.get("/v1/admin/campaigns/{id}/promo-codes", {
      path,
      query: { ...paging, code: sought.value || undefined },
    }),
  () => sought.value,
  everyMs,
);
const lots = useLoad(() => api.get("/v1/admin/campaigns/{id}/promo-codes/lots", { path }), {
  everyMs,
});

function showNewest(): void {
  sought.value = "";
  codes.trail.value = [];
  void Promise.all([codes.load.reload(), lots.reload()]);
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <el-button type="primary" :icon="Plus" @click="adding = 'typed'">{{
        t("promo.add")
      }}</el-button>
      <el-button @click="adding = 'lot'">{{ t("lots.generate") }}</el-button>
      <ImportButton :campaign="campaign" what="promo-codes" @done="lots.reload()" />
      <el-button tag="a" :icon="Download" :href="exportUrl" download>{{
        t("promo.download")
      }}</el-button>
      <SearchBox
        v-model="sought"
        :label="t('promo.find')"
        :max-length="64"
        @repeat="codes.load.reload()"
      />
    </div>
    <CodeTable
      :campaign="campaign"
      :pages="codes"
      :lots="lots.data?.data ?? []"
      :empty="t(sought ? 'promo.notFound' : 'promo.none')"
    />
    <ProblemAlert v-if="lots.problem" :problem="lots.problem" />
    <LotTable
      v-if="lots.data?.data.length"
      :campaign="campaign"
      :lots="lots.data.data"
      :export-url="exportUrl"
      @changed="lots.reload()"
    />
    <NewCodesDialog
      v-if="adding"
      :campaign="campaign"
      :is-lot="adding === 'lot'"
      @done="showNewest"
      @close="adding = undefined"
    />
  </div>
</template>
