<script setup lang="ts">
import type { Answer, Body } from "rushgate/client";
import { ref } from "vue";
import { language } from "../../../shared/language.ts";
import { api } from "../../api/client.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import TextField from "../../forms/TextField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { notify } from "../../ui/notify.ts";
import { describeAudience, reachesNobody } from "./audience.ts";

const { id, message, requestKey } = defineProps<{
  id: string;
  message: Body<"sendMessage">;
  preview: Answer<"previewMessage">;
  requestKey: string;
}>();
const emit = defineEmits<{ sent: []; close: [] }>();
const [sending, testing] = [useSubmit(), useSubmit()];
const to = ref("");

async function sendTest(): Promise<void> {
  const tested = await testing.send(
    (fields) => ({ ...message, to: fields.text("to", to.value), language: language.value }),
    (body) => api.patiently.post("/v1/admin/campaigns/{id}/messages/test", { path: { id }, body }),
  );
  if (tested) notify(t("holders.tested"));
}

async function send(): Promise<void> {
  const request = { path: { id }, key: requestKey, body: message };
  if (!(await sending.run(() => api.post("/v1/admin/campaigns/{id}/messages", request)))) return;
  notify(t("holders.started"));
  emit("sent");
}

function close(): void {
  if (!sending.isBusy) emit("close");
}
</script>

<template>
  <el-dialog
    :model-value="true"
    :title="t('holders.preview')"
    :close-on-click-modal="false"
    :before-close="close"
    append-to-body
  >
    <div class="stack">
      <section v-if="preview.email" class="outcome typed" :aria-label="t('holders.asMail')">
        <p class="muted">{{ t("holders.asMail") }}</p>
        <p><b>{{ preview.email.subject }}</b></p>
        <p>{{ preview.email.text }}</p>
      </section>
      <section v-if="preview.phone" class="outcome typed" :aria-label="t('holders.asSms')">
        <p class="muted">{{ t("holders.asSms") }}</p>
        <p>{{ preview.phone.text }}</p>
      </section>
      <SubmitForm
        :submission="testing"
        :action="t('holders.test')"
        :explanations="{ wrong_state: 'holders.testFailed' }"
        is-secondary
        @submit="sendTest"
      >
        <TextField
          v-model="to"
          :label="t('holders.testTo')"
          :hint="t('holders.testHint')"
          :error="testing.errors.to"
          maxlength="300"
        />
      </SubmitForm>
      <el-divider />
      <p><b>{{ describeAudience(preview.audience) }}</b></p>
      <p v-if="reachesNobody(preview.audience)">{{ t("holders.nobody") }}</p>
      <SubmitForm
        v-else
        :submission="sending"
        :action="t('holders.send')"
        :explanations="{ wrong_state: 'holders.noChannel' }"
        @submit="send"
      >
        <template #buttons>
          <el-button @click="close">{{ t("general.back") }}</el-button>
        </template>
      </SubmitForm>
    </div>
  </el-dialog>
</template>

<style scoped>
.outcome {
  display: grid;
  gap: 6px;
}

.el-divider,
.stack :deep(.el-form-item) {
  margin: 0;
}
</style>
