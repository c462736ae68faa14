<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import { type FullCampaign, itemNameIn } from "../../campaigns/campaign.ts";
import { itemFormOf } from "../../campaigns/items/item-form.ts";
import ExportButton from "../../imports/ExportButton.vue";
import { t } from "../../messages/translate.ts";
import PersonLink from "../../people/PersonLink.vue";
import RecordsByPerson from "../../people/RecordsByPerson.vue";
import { useRecordsByPerson } from "../../people/use-records-by-person.ts";
import FigureTiles from "../../ui/FigureTiles.vue";
import LoadState from "../../ui/LoadState.vue";
import BargainTable from "./BargainTable.vue";
import { mostCostOf } from "./offer.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const path = { id: props.campaign.id };
const totals = useLoad(() => api.get("/v1/admin/campaigns/{id}/bargain-totals", { path }), {
  everyMs: 5000,
});
const { userId, pages } = useRecordsByPerson((query) =>
  api.get("/v1/admin/campaigns/{id}/bargains", { path, query }),
);

function tilesOf({
  started,
  helps,
  won,
  bought,
}: Answer<"getBargainTotals">): { label: string; value: string; note: string }[] {
  const { items, currency } = props.campaign;
  const forms = items.map((item) => itemFormOf(item, currency));
  return [
    { label: t("bargains.started"), value: count(started), note: t("bargains.startedNote") },
    { label: t("bargains.helps"), value: count(helps), note: t("bargains.helpsNote") },
    {
      label: t("bargainStatus.won"),
      value: count(won),
      note: t("bargains.boughtNote", { bought: count(bought) }),
    },
    {
      label: t("bargains.mostCost"),
      value: money(mostCostOf(forms, currency), currency),
      note: t("bargains.mostCostNote"),
    },
  ];
}
</script>

<template>
  <div class="stack">
    <LoadState v-slot="{ data }" :load="totals"><FigureTiles :tiles="tilesOf(data)" /></LoadState>
    <RecordsByPerson v-model="userId" :pages="pages" :empty="t('bargains.none')">
      <template #buttons>
        <ExportButton :campaign-id="campaign.id" what="bargains">{{
          t("orders.export")
        }}</ExportButton>
      </template>
      <template #default="{ rows }">
        <BargainTable
          v-slot="{ row }"
          :bargains="rows"
          :heading="t('people.person')"
          :currency-of="() => campaign.currency"
          :item-name="(key) => itemNameIn(campaign, key)"
          :time-zone="campaign.timeZone"
        >
          <PersonLink :user-id="row.userId" />
        </BargainTable>
      </template>
    </RecordsByPerson>
  </div>
</template>
