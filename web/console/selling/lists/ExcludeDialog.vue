<script setup lang="ts">
import { ref } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import ReasonField from "../../people/ReasonField.vue";
import { notify } from "../../ui/notify.ts";

/** The slot says whose entries they are. */
const props = defineProps<{ campaignId: string; ids: readonly string[] }>();
const emit = defineEmits<{ done: []; close: [] }>();

const submission = useSubmit();
const reason = ref("");

async function exclude(): Promise<void> {
  const path = { id: props.campaignId };
  const answer = await submission.send(
    (fields) => ({ ids: [...props.ids], reason: fields.text("reason", reason.value) }),
    (body) => api.post("/v1/admin/campaigns/{id}/entries/exclude", { path, body }),
  );
  if (!answer) return;
  notify(t("exclusion.done", { number: count(answer.excluded) }));
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('exclusion.title', { number: count(ids.length) })"
    :action="t('exclusion.action')"
    :submission="submission"
    :explanations="{ wrong_state: 'exclusion.tooLate' }"
    is-dangerous
    @submit="exclude"
    @close="emit('close')"
  >
    <p class="outcome typed"><slot /></p>
    <p>{{ t("exclusion.warning") }}</p>
    <ReasonField v-model="reason" :error="submission.errors.reason" maxlength="200" />
  </FormDialog>
</template>
