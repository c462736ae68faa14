<script setup lang="ts">
import { ref } from "vue";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import ImportButton from "../../imports/ImportButton.vue";
import { t } from "../../messages/translate.ts";
import PersonLink from "../../people/PersonLink.vue";
import RecordsByPerson from "../../people/RecordsByPerson.vue";
import { useRecordsByPerson } from "../../people/use-records-by-person.ts";
import GrantDialog from "./GrantDialog.vue";
import GrantTable from "./GrantTable.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const isGranting = ref(false);
const { userId, pages } = useRecordsByPerson((query) =>
  api.get("/v1/admin/campaigns/{id}/chances", { path: { id: props.campaign.id }, query }),
);
</script>

<template>
  <div class="stack">
    <p class="muted">{{ t("chances.lead") }}</p>
    <RecordsByPerson v-model="userId" :pages="pages" :empty="t('chances.none')">
      <template v-if="campaign.status !== 'closed' && can('orders:write')" #buttons>
        <ImportButton :campaign="campaign" what="chances" @done="pages.load.reload()" />
        <el-button @click="isGranting = true">{{ t("chances.change") }}</el-button>
      </template>
      <template #default="{ rows }">
        <GrantTable
          v-slot="{ row }"
          :grants="rows"
          :heading="t('people.person')"
          :time-zone="campaign.timeZone"
        >
          <PersonLink :user-id="row.userId" />
        </GrantTable>
      </template>
    </RecordsByPerson>
    <GrantDialog
      v-if="isGranting"
      :campaign-id="campaign.id"
      @done="pages.load.reload()"
      @close="isGranting = false"
    />
  </div>
</template>
