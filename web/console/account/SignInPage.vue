<script setup lang="ts">
import { reactive } from "vue";
import { api } from "../api/client.ts";
import { beginSession, needsOwner } from "../api/session.ts";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import EntranceFrame from "../layout/EntranceFrame.vue";
import { t } from "../messages/translate.ts";

const form = reactive({ username: "", password: "" });
const submission = useSubmit();

async function signIn(): Promise<void> {
  const begun = await submission.send(
    (fields) => {
      if (!form.password) fields.refuse("password", t("field.required"));
      return { username: fields.text("username", form.username), password: form.password };
    },
    (body) => api.post("/v1/console/session", { body }),
  );
  if (begun) beginSession(begun);
}
</script>

<template>
  <EntranceFrame :title="t('signIn.title')" :lead="t('signIn.lead')">
    <p v-if="needsOwner">{{ t("signIn.needsOwner") }}</p>
    <template v-else>
      <SubmitForm
        :submission="submission"
        :action="t('signIn.title')"
        :explanations="{ unauthenticated: 'signIn.wrong' }"
        @submit="signIn"
      >
        <div>
          <TextField
            v-model="form.username"
            :label="t('account.username')"
            :error="submission.errors.username"
            autocomplete="username"
            autocapitalize="none"
          />
          <TextField
            v-model="form.password"
            :label="t('account.password')"
            :error="submission.errors.password"
            type="password"
            autocomplete="current-password"
          />
        </div>
      </SubmitForm>
      <div class="muted">
        <p>{{ t("signIn.forgotten") }}</p>
        <code>rushgate reset-password &lt;username&gt;</code>
      </div>
    </template>
  </EntranceFrame>
</template>
