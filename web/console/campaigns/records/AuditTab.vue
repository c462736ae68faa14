<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { alerts } from "../../alerts/alerts.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { notify } from "../../ui/notify.ts";
import type { FullCampaign } from "../campaign.ts";
import RepairDialog from "./RepairDialog.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();
const submission = useSubmit();
const planning = useSubmit();
const plan = shallowRef<Answer<"repairCampaign">>();
const isBeyondRepair = shallowRef(false);
const report = shallowRef<Answer<"auditCampaign">>();
const alert = computed(() =>
  alerts.data.find(({ campaignId, type }) => campaignId === props.campaign.id && type !== "beacon"),
);
const isFailing = computed(() => alert.value !== undefined && alert.value.type !== "paused");
const problems = computed(
  () => report.value?.problems ?? (isFailing.value ? alert.value?.problems : undefined) ?? [],
);

// It reads every order, so it waits to be asked.
async function audit(): Promise<void> {
  report.value = undefined;
  isBeyondRepair.value = false;
  report.value = await submission.run(() =>
    api.patiently.get("/v1/admin/campaigns/{id}/audit", { path: { id: props.campaign.id } }),
  );
  await alerts.refresh();
}

async function planRepair(): Promise<void> {
  const request = { path: { id: props.campaign.id }, body: { dryRun: true } };
  const found = await planning.run(() =>
    api.patiently.post("/v1/admin/campaigns/{id}/repair", request),
  );
  if (!found) return;
  if (found.items.length > 0 || found.totals) plan.value = found;
  else await show(found);
}

async function show({ repaired, problems }: Answer<"repairCampaign">): Promise<void> {
  plan.value = undefined;
  report.value = { ok: problems.length === 0, problems };
  isBeyondRepair.value = problems.length > 0;
  if (repaired) notify(t("repair.done"));
  emit("changed");
  await alerts.refresh();
}
</script>

<template>
  <div class="card stack">
    <SubmitForm :submission="submission" :action="t('audit.run')" @submit="audit">
      <p>{{ t("audit.lead") }}</p>
    </SubmitForm>
    <el-alert
      v-if="report"
      :type="report.ok ? 'success' : 'error'"
      :title="t(report.ok ? 'audit.ok' : 'audit.failed')"
      :closable="false"
      show-icon
    />
    <p v-else-if="isFailing">{{ t("alerts.found") }}</p>
    <ul v-if="problems.length > 0" lang="en">
      <li v-for="problem in problems" :key="problem">{{ problem }}</li>
    </ul>
    <p v-if="isBeyondRepair">{{ t("repair.beyond") }}</p>
    <SubmitForm
      v-else-if="problems.length > 0 && can('campaigns:write')"
      :submission="planning"
      :action="t('repair.plan')"
      @submit="planRepair"
    />
    <RepairDialog
      v-if="plan"
      :campaign="campaign"
      :plan="plan"
      @done="show"
      @close="plan = undefined"
    />
  </div>
</template>
