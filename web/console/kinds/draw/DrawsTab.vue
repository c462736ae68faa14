<script setup lang="ts">
import { api } from "../../api/client.ts";
import { type FullCampaign, itemNameIn } from "../../campaigns/campaign.ts";
import ExportButton from "../../imports/ExportButton.vue";
import { t } from "../../messages/translate.ts";
import PersonLink from "../../people/PersonLink.vue";
import RecordsByPerson from "../../people/RecordsByPerson.vue";
import { useRecordsByPerson } from "../../people/use-records-by-person.ts";
import DrawTable from "./DrawTable.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const { userId, pages } = useRecordsByPerson((query) =>
  api.get("/v1/admin/campaigns/{id}/draws", { path: { id: props.campaign.id }, query }),
);
</script>

<template>
  <RecordsByPerson v-model="userId" :pages="pages" :empty="t('draws.none')">
    <template #buttons>
      <ExportButton :campaign-id="campaign.id" what="draws">{{ t("orders.export") }}</ExportButton>
    </template>
    <template #default="{ rows }">
      <DrawTable
        v-slot="{ row }"
        :draws="rows"
        :heading="t('people.person')"
        :prize-name="(key) => itemNameIn(campaign, key)"
        :time-zone="campaign.timeZone"
      >
        <PersonLink :user-id="row.userId" />
      </DrawTable>
    </template>
  </RecordsByPerson>
</template>
