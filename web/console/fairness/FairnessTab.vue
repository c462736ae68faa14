<script setup lang="ts">
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { sendChanges } from "../forms/changes.ts";
import { unlessCrossed } from "../forms/crossed-edits.ts";
import { FieldReader } from "../forms/field-reader.ts";
import SubmitForm from "../forms/SubmitForm.vue";
import { useDraft } from "../forms/use-draft.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import LinkButton from "../ui/LinkButton.vue";
import { notify } from "../ui/notify.ts";
import FairnessFields from "./FairnessFields.vue";
import { type FairnessForm, fairnessFormOf } from "./fairness-form.ts";
import RoomFigures from "./RoomFigures.vue";
import { readFairnessEdit } from "./read-fairness.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();
const submission = useSubmit();
const draft = useDraft(fairnessFormOf(props.campaign), save);
const form = draft.form;

async function save(): Promise<void> {
  const { id, kind } = props.campaign;
  // What is typed while the call is on its way stays unsaved.
  const sent: FairnessForm = JSON.parse(JSON.stringify(form.value));
  const saved = await submission.send(
    (fields) => readFairnessEdit(fields, sent, draft.saved(), kind),
    sendChanges(
      unlessCrossed({
        read: () => api.get("/v1/admin/campaigns/{id}", { path: { id } }),
        changesIn: (stored) =>
          readFairnessEdit(new FieldReader(), fairnessFormOf(stored), draft.saved(), kind),
        send: (body) => api.patch("/v1/admin/campaigns/{id}", { path: { id }, body }),
      }),
    ),
  );
  if (!saved) return;
  draft.markSaved(sent);
  notify(t("general.saved"));
  emit("changed");
}
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <p class="muted">{{ t("fairness.lead") }}</p>
      <LinkButton v-if="can('orders:read')" to="/blocks">{{
        t("fairness.seeNoisiest")
      }}</LinkButton>
    </div>
    <template v-if="campaign.waitingRoom">
      <p v-if="campaign.status === 'draft'" class="card muted">{{ t("room.notYet") }}</p>
      <RoomFigures v-else :campaign-id="campaign.id" />
    </template>
    <SubmitForm
      v-if="can('campaigns:write')"
      class="narrow"
      :submission="submission"
      :action="t('general.save')"
      @submit="save"
    >
      <FairnessFields v-model="form" :campaign="campaign" :errors="submission.errors" />
    </SubmitForm>
    <el-form v-else class="stack narrow" label-position="top" disabled>
      <FairnessFields :model-value="fairnessFormOf(campaign)" :campaign="campaign" :errors="{}" />
    </el-form>
  </div>
</template>
