<script setup lang="ts">
import { ref } from "vue";
import { language } from "../../shared/language.ts";
import { api } from "../api/client.ts";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import type { Check } from "./checks.ts";

const { channel } = defineProps<{ channel: "email" | "phone" }>();
const emit = defineEmits<{ sending: []; done: [result: Check] }>();
const submission = useSubmit();
const to = ref("");

async function send(): Promise<void> {
  emit("sending");
  const result = await submission.send(
    (fields) => ({ channel, to: fields.text("to", to.value), language: language.value }),
    (body) => api.patiently.post("/v1/admin/checklist/messages", { body }),
  );
  if (result) emit("done", result);
}
</script>

<template>
  <SubmitForm
    class="form"
    :submission="submission"
    :action="t(`checklist.send.${channel}`)"
    @submit="send"
  >
    <TextField
      v-model="to"
      :label="t(`checklist.to.${channel}`)"
      :error="submission.errors.to"
      :inputmode="channel === 'email' ? 'email' : 'tel'"
      maxlength="300"
    />
  </SubmitForm>
</template>

<style scoped>
.form {
  max-width: 360px;
}

.form :deep(.el-form-item) {
  margin-bottom: -6px;
}
</style>
