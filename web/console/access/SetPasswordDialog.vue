<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { ref } from "vue";
import { api } from "../api/client.ts";
import FormDialog from "../forms/FormDialog.vue";
import NewPasswordField from "../forms/NewPasswordField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";

const props = defineProps<{ operator: Answer<"editOperator"> }>();
const emit = defineEmits<{ done: []; close: [] }>();
const submission = useSubmit();
const password = ref("");

async function save(): Promise<void> {
  const saved = await submission.send(
    (fields) => ({ password: fields.newPassword("password", password.value) }),
    (body) => api.patch("/v1/admin/operators/{id}", { path: { id: props.operator.id }, body }),
  );
  if (saved) emit("done");
}
</script>

<template>
  <FormDialog
    :title="t('operators.setPassword')"
    :action="t('general.save')"
    :submission="submission"
    @submit="save"
    @close="emit('close')"
  >
    <p>{{ t("operators.setPasswordLead", { username: operator.username }) }}</p>
    <NewPasswordField
      v-model="password"
      :label="t('account.newPassword')"
      :error="submission.errors.password"
    />
  </FormDialog>
</template>
