<script setup lang="ts">
import type { Result } from "rushgate/client";
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { api } from "../api/client.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { notify } from "../ui/notify.ts";
import SecretDialog from "../ui/SecretDialog.vue";
import WebhookDialog from "./WebhookDialog.vue";
import type { Webhook } from "./webhook.ts";

type Question = "disable" | "rotate" | "remove";

const props = defineProps<{ webhook: Webhook }>();
const emit = defineEmits<{ changed: [] }>();
const router = useRouter();
const submission = useSubmit();
const isEditing = ref(false);
const question = ref<Question>();
const secret = ref<string>();
const path = computed(() => ({ id: props.webhook.id }));

const calls: Record<Question, () => Promise<Result<unknown>>> = {
  disable: () => setDisabled(true),
  remove: () => api.delete("/v1/admin/webhooks/{id}", { path: path.value }),
  async rotate() {
    const result = await api.post("/v1/admin/webhooks/{id}/rotate", { path: path.value, body: {} });
    if (result.ok) secret.value = result.data.secret;
    return result;
  },
};

function setDisabled(disabled: boolean): Promise<Result<Webhook>> {
  return api.patch("/v1/admin/webhooks/{id}", { path: path.value, body: { disabled } });
}

async function enable(): Promise<void> {
  await submission.run(() => setDisabled(false));
  if (submission.problem) notify(explain(submission.problem), "error");
  emit("changed");
}

function finish(): void {
  isEditing.value = false;
  if (question.value === "remove") void router.push({ name: "webhooks" });
  else emit("changed");
}
</script>

<template>
  <el-button @click="isEditing = true">{{ t("general.edit") }}</el-button>
  <el-button
    :type="webhook.disabled ? 'primary' : undefined"
    @click="webhook.disabled ? enable() : (question = 'disable')"
  >
    {{ t(webhook.disabled ? "webhooks.enable" : "webhooks.disable") }}
  </el-button>
  <el-button @click="question = 'rotate'">{{ t("webhooks.rotate") }}</el-button>
  <el-button type="danger" plain @click="question = 'remove'">{{ t("webhooks.remove") }}</el-button>
  <WebhookDialog v-if="isEditing" :webhook="webhook" @done="finish" @close="isEditing = false" />
  <ConfirmDialog
    v-if="question"
    :title="t(`webhooks.${question}Title`)"
    :warning="t(`webhooks.${question}Warning`)"
    :action="t(`webhooks.${question}`)"
    :call="calls[question]"
    @done="finish"
    @close="question = undefined"
  />
  <SecretDialog
    v-else-if="secret"
    :title="t('webhooks.secretTitle')"
    :secret="secret"
    @close="secret = undefined"
  />
</template>
