<script setup lang="ts">
import type { Result } from "rushgate/client";
import { shallowRef } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";
import type { CodeLot } from "./code-form.ts";

const props = defineProps<{
  campaign: FullCampaign;
  lots: readonly CodeLot[];
  exportUrl: string;
}>();
const emit = defineEmits<{ changed: [] }>();
const chosen = shallowRef<CodeLot>();

const nameOf = ({ id, name }: CodeLot): string =>
  [t("lots.numbered", { n: id }), name].filter(Boolean).join(" · ");
const actionOn = ({ ended }: CodeLot): string => t(ended ? "lots.resume" : "promo.stop");

function toggling({ id, ended }: CodeLot): () => Promise<Result<unknown>> {
  const path = { id: props.campaign.id, lot: String(id) };
  return () =>
    api.patch("/v1/admin/campaigns/{id}/promo-codes/lots/{lot}", { path, body: { ended: !ended } });
}
</script>

<template>
  <section>
    <h2>{{ t("lots.title") }}</h2>
    <DataTable :label="t('lots.title')">
      <template #head>
        <th>{{ t("lots.lot") }}</th>
        <th>{{ t("general.status") }}</th>
        <th class="number">{{ t("lots.count") }}</th>
        <th>{{ t("general.actions") }}</th>
      </template>
      <tr v-for="lot in lots" :key="lot.id">
        <td class="wraps">
          <p>{{ nameOf(lot) }}</p>
          <p class="muted">{{ exactTime(lot.createdAt, campaign.timeZone) }}</p>
        </td>
        <td>
          <el-tag :type="lot.ended ? 'info' : 'success'" disable-transitions>{{
            t(lot.ended ? "lots.stopped" : "codeState.active")
          }}</el-tag>
        </td>
        <td class="number">{{ count(lot.count) }}</td>
        <td>
          <div class="row">
            <el-button link type="primary" tag="a" :href="`${exportUrl}?lot=${lot.id}`" download>{{
              t("exportOf.download")
            }}</el-button>
            <el-button link :type="lot.ended ? 'primary' : 'danger'" @click="chosen = lot">{{
              actionOn(lot)
            }}</el-button>
          </div>
        </td>
      </tr>
    </DataTable>
    <ConfirmDialog
      v-if="chosen"
      :title="nameOf(chosen)"
      :warning="t(chosen.ended ? 'lots.resumeWarning' : 'lots.stopWarning')"
      :action="actionOn(chosen)"
      :call="toggling(chosen)"
      @done="emit('changed')"
      @close="chosen = undefined"
    />
  </section>
</template>
