<script setup lang="ts">
import { computed, reactive } from "vue";
import { useRoute } from "vue-router";
import { api } from "../api/client.ts";
import { beginSession, needsOwner } from "../api/session.ts";
import NewPasswordField from "../forms/NewPasswordField.vue";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import EntranceFrame from "../layout/EntranceFrame.vue";
import { t } from "../messages/translate.ts";
import LinkButton from "../ui/LinkButton.vue";

const route = useRoute();
const token = computed(() => new URLSearchParams(route.hash.slice(1)).get("token") ?? "");
const form = reactive({ name: "", username: "", password: "" });
const submission = useSubmit();

async function createOwner(): Promise<void> {
  const begun = await submission.send(
    (fields) => ({
      token: token.value,
      name: fields.text("name", form.name),
      username: fields.text("username", form.username),
      password: fields.newPassword("password", form.password),
    }),
    (body) => api.post("/v1/console/owner", { body }),
  );
  if (begun) beginSession(begun);
}
</script>

<template>
  <EntranceFrame :title="t('setup.title')">
    <template v-if="!needsOwner">
      <p>{{ t("setup.done") }}</p>
      <LinkButton :to="{ name: 'sign-in' }" type="primary">{{ t("signIn.title") }}</LinkButton>
    </template>
    <p v-else-if="!token">{{ t("signIn.needsOwner") }}</p>
    <SubmitForm
      v-else
      :submission="submission"
      :action="t('setup.action')"
      :explanations="{ forbidden: 'setup.badLink', wrong_state: 'setup.done' }"
      @submit="createOwner"
    >
      <p class="muted">{{ t("setup.lead") }}</p>
      <div>
        <TextField
          v-model="form.name"
          :label="t('account.name')"
          :error="submission.errors.name"
          maxlength="100"
          autocomplete="name"
        />
        <TextField
          v-model="form.username"
          :label="t('account.username')"
          :error="submission.errors.username"
          autocomplete="username"
          autocapitalize="none"
        />
        <NewPasswordField
          v-model="form.password"
          :label="t('account.password')"
          :error="submission.errors.password"
        />
      </div>
    </SubmitForm>
  </EntranceFrame>
</template>
