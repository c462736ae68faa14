<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";
import { type FullCampaign, itemNameIn, stockStates } from "../campaign.ts";
import { say } from "../kinds.ts";

type Report = Answer<"repairCampaign">;

const props = defineProps<{ campaign: FullCampaign; plan: Report }>();
const emit = defineEmits<{ done: [report: Report]; close: [] }>();
const submission = useSubmit();
const columns = ["total", ...stockStates] as const;

async function repair(): Promise<void> {
  const path = { id: props.campaign.id };
  const report = await submission.run(() =>
    api.patiently.post("/v1/admin/campaigns/{id}/repair", { path, body: {} }),
  );
  if (report) emit("done", report);
}
</script>

<template>
  <FormDialog
    :title="t('repair.title')"
    :action="t('repair.confirm')"
    :submission="submission"
    is-dangerous
    @submit="repair"
    @close="emit('close')"
  >
    <p>{{ t("repair.lead") }}</p>
    <DataTable v-if="plan.items.length > 0" :label="t('repair.title')">
      <template #head>
        <th>{{ t("items.item") }}</th>
        <th v-for="state in columns" :key="state" class="number">
          {{ say(campaign, `stock.${state}`) }}
        </th>
      </template>
      <tr v-for="{ key, before, after } in plan.items" :key="key">
        <td class="wraps typed">{{ itemNameIn(campaign, key) }}</td>
        <td v-for="state in columns" :key="state" class="number">
          <template v-if="before[state] !== after[state]">{{ count(before[state]) }} → </template>
          {{ count(after[state]) }}
        </td>
      </tr>
    </DataTable>
    <p v-if="plan.totals">{{ t("repair.totals") }}</p>
  </FormDialog>
</template>
