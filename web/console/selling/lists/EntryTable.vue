<script setup lang="ts">
import { shallowRef, watch } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { useNow } from "../../api/use-now.ts";
import { type FullCampaign, itemNameIn } from "../../campaigns/campaign.ts";
import { itemWordsOf } from "../../campaigns/kinds.ts";
import ExportButton from "../../imports/ExportButton.vue";
import { t } from "../../messages/translate.ts";
import OrderLink from "../../orders/OrderLink.vue";
import PersonLink from "../../people/PersonLink.vue";
import RecordsByPerson from "../../people/RecordsByPerson.vue";
import { useRecordsByPerson } from "../../people/use-records-by-person.ts";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";
import ExcludeDialog from "./ExcludeDialog.vue";
import { type Entry, isSealed } from "./entries.ts";

const props = defineProps<{ campaign: FullCampaign; exclusions: number }>();
const emit = defineEmits<{ excluded: [] }>();

const now = useNow();
const chosen = shallowRef<Entry>();
const { userId, pages } = useRecordsByPerson((query) =>
  api.get("/v1/admin/campaigns/{id}/entries", { path: { id: props.campaign.id }, query }),
);
watch([() => props.exclusions, () => props.campaign.ballot?.drawnAt], () => pages.load.reload());

const tones: Partial<Record<Entry["status"], "primary" | "warning" | "success">> = {
  waiting: "primary",
  offered: "warning",
  bought: "success",
};

function canExclude({ status, list }: Entry): boolean {
  const isTooLate = list === "ballot" && isSealed(props.campaign, now.value);
  return can("orders:write") && status === "waiting" && !isTooLate;
}
</script>

<template>
  <section>
    <h2>{{ t("entries.title") }}</h2>
    <RecordsByPerson v-model="userId" :pages="pages" :empty="t('entries.none')">
      <template #buttons>
        <ExportButton :campaign-id="campaign.id" what="entries">{{
          t("orders.export")
        }}</ExportButton>
      </template>
      <template #default="{ rows }">
        <DataTable :label="t('entries.title')">
          <template #head>
            <th>{{ t("people.person") }}</th>
            <th>{{ t(`${itemWordsOf(campaign)}.item`) }}</th>
            <th>{{ t("entries.list") }}</th>
            <th>{{ t("general.status") }}</th>
            <th>{{ t("entries.offer") }}</th>
          </template>
          <tr v-for="row in rows" :key="row.id">
            <td class="wraps">
              <PersonLink :user-id="row.userId" />
              <p class="muted">{{ exactTime(row.createdAt, campaign.timeZone) }}</p>
            </td>
            <td class="wraps">{{ itemNameIn(campaign, row.item) }} × {{ count(row.quantity) }}</td>
            <td>{{ t(`${row.list}.title`) }}</td>
            <td>
              <div class="row">
                <el-tag :type="tones[row.status] ?? 'info'" disable-transitions>{{
                  t(`entryStatus.${row.status}`)
                }}</el-tag>
                <el-button v-if="canExclude(row)" link type="danger" @click="chosen = row">{{
                  t("exclusion.action")
                }}</el-button>
              </div>
              <p v-if="row.reason" class="muted">{{ t(`entryReason.${row.reason}`) }}</p>
            </td>
            <td><OrderLink :no="row.orderNo" /></td>
          </tr>
        </DataTable>
      </template>
    </RecordsByPerson>
    <ExcludeDialog
      v-if="chosen"
      :campaign-id="campaign.id"
      :ids="[chosen.id]"
      @done="emit('excluded')"
      @close="chosen = undefined"
    >
      <PersonLink :user-id="chosen.userId" is-plain />
    </ExcludeDialog>
  </section>
</template>
