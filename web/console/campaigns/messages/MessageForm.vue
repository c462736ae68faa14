<script setup lang="ts">
import type { Answer, Body } from "rushgate/client";
import { shallowRef, watch } from "vue";
import { language } from "../../../shared/language.ts";
import { api } from "../../api/client.ts";
import { newKey } from "../../api/new-key.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import TextField from "../../forms/TextField.vue";
import { useDraft } from "../../forms/use-draft.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import SendDialog from "./SendDialog.vue";

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ sent: [] }>();
const submission = useSubmit();
const { form } = useDraft({ subject: "", text: "" });
const shown = shallowRef<{ message: Body<"sendMessage">; preview: Answer<"previewMessage"> }>();

// The same words keep their key, so sending again after a lost answer sends them once.
const key = shallowRef(newKey());
watch(
  () => JSON.stringify(form.value),
  () => {
    key.value = newKey();
  },
);

async function showPreview(): Promise<void> {
  const message = { subject: form.value.subject.trim(), text: form.value.text.trim() };
  const preview = await submission.send(
    (fields) => ({
      subject: fields.text("subject", message.subject),
      text: fields.text("text", message.text),
      language: language.value,
    }),
    (body) =>
      api.patiently.post("/v1/admin/campaigns/{id}/messages/preview", { path: { id }, body }),
  );
  shown.value = preview && { message, preview };
}

function finish(): void {
  shown.value = undefined;
  form.value = { subject: "", text: "" };
  emit("sent");
}
</script>

<template>
  <section class="card narrow">
    <h2>{{ t("holders.write") }}</h2>
    <p class="card-lead">{{ t("holders.lead") }}</p>
    <SubmitForm
      :submission="submission"
      :action="t('holders.preview')"
      :explanations="{ wrong_state: 'holders.noChannel' }"
      @submit="showPreview"
    >
      <div>
        <TextField
          v-model="form.subject"
          :label="t('holders.subject')"
          :error="submission.errors.subject"
          maxlength="150"
        />
        <TextField
          v-model="form.text"
          type="textarea"
          :autosize="{ minRows: 4, maxRows: 16 }"
          :label="t('holders.text')"
          :hint="t('holders.textHint')"
          :error="submission.errors.text"
          maxlength="5000"
          show-word-limit
        />
      </div>
    </SubmitForm>
    <SendDialog
      v-if="shown"
      :id="id"
      v-bind="shown"
      :request-key="key"
      @sent="finish"
      @close="shown = undefined"
    />
  </section>
</template>
