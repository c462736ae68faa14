<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { alerts } from "../../alerts/alerts.ts";
import { api } from "../../api/client.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import type { FullCampaign } from "../campaign.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const submission = useSubmit();
const report = shallowRef<Answer<"auditCampaign">>();
const alert = computed(() =>
  alerts.data.find(({ campaignId }) => campaignId === props.campaign.id),
);
const problems = computed(() => (report.value ?? alert.value)?.problems ?? []);

// It reads every order, so it waits to be asked.
async function audit(): Promise<void> {
  report.value = undefined;
  report.value = await submission.run(() =>
    api.patiently.get("/v1/admin/campaigns/{id}/audit", { path: { id: props.campaign.id } }),
  );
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
    <p v-else-if="alert">{{ t("alerts.found") }}</p>
    <ul v-if="problems.length > 0" lang="en">
      <li v-for="problem in problems" :key="problem">{{ problem }}</li>
    </ul>
  </div>
</template>
