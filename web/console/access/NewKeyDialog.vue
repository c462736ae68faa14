<script setup lang="ts">
import { ref } from "vue";
import { api, session } from "../api/client.ts";
import type { Permission } from "../api/session.ts";
import ChoicesField from "../forms/ChoicesField.vue";
import FormDialog from "../forms/FormDialog.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";

const emit = defineEmits<{ done: [key: string]; close: [] }>();
const submission = useSubmit();
const name = ref("");
const scopes = ref<Permission[]>([]);

async function create(): Promise<void> {
  const created = await submission.send(
    (fields) => {
      if (scopes.value.length === 0) fields.refuse("scopes", t("keys.needsScope"));
      return { name: fields.text("name", name.value), scopes: scopes.value };
    },
    (body) => api.post("/v1/admin/api-keys", { body }),
  );
  if (created) emit("done", created.key);
}
</script>

<template>
  <FormDialog
    :title="t('keys.new')"
    :action="t('keys.create')"
    :submission="submission"
    @submit="create"
    @close="emit('close')"
  >
    <div>
      <TextField
        v-model="name"
        :label="t('keys.name')"
        :hint="t('keys.nameHint')"
        :error="submission.errors.name"
        maxlength="100"
      />
      <ChoicesField
        v-model="scopes"
        :label="t('keys.scopes')"
        :error="submission.errors.scopes"
        :codes="session?.permissions ?? []"
        :meaning-of="(scope) => t(`permission.${scope}`)"
      />
    </div>
  </FormDialog>
</template>
