<script setup lang="ts">
import { reactive } from "vue";
import { api, session } from "../api/client.ts";
import { beginSession, forgetOfflineSession } from "../api/session.ts";
import { kinds } from "../campaigns/kinds.ts";
import NewPasswordField from "../forms/NewPasswordField.vue";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import { notify } from "../ui/notify.ts";
import PageHeader from "../ui/PageHeader.vue";
import ProblemAlert from "../ui/ProblemAlert.vue";

const form = reactive({ current: "", next: "" });
const change = useSubmit();
const leaving = useSubmit();

async function changePassword(): Promise<void> {
  const begun = await change.send(
    (fields) => {
      if (!form.current) fields.refuse("currentPassword", t("field.required"));
      return {
        currentPassword: form.current,
        newPassword: fields.newPassword("newPassword", form.next),
      };
    },
    (body) => api.post("/v1/console/password", { body }),
  );
  if (!begun) return;
  beginSession(begun);
  Object.assign(form, { current: "", next: "" });
  notify(t("account.passwordChanged"));
}

async function signOut(): Promise<void> {
  const hasLeft = await leaving.run(async () => {
    await Promise.allSettled(Object.values(kinds).map((kind) => kind.beforeSignOut?.()));
    return api.delete("/v1/console/session");
  });
  if (!hasLeft) return;
  forgetOfflineSession();
  // A fresh page leaves nothing of this operator in memory, and nowhere for the next to return to.
  location.assign("/console/sign-in");
}
</script>

<template>
  <div v-if="session" class="stack narrow">
    <PageHeader :title="t('section.account')">
      <el-button :loading="leaving.isBusy" @click="signOut">{{ t("account.signOut") }}</el-button>
    </PageHeader>
    <ProblemAlert v-if="leaving.problem" :problem="leaving.problem" />
    <dl class="card facts">
      <dt>{{ t("account.name") }}</dt>
      <dd>{{ session.operator.name }}</dd>
      <dt>{{ t("account.username") }}</dt>
      <dd>{{ session.operator.username }}</dd>
      <dt>{{ t("operators.role") }}</dt>
      <dd>
        <p>{{ t(`role.${session.operator.role}`) }}</p>
        <p class="muted">{{ t(`roleHint.${session.operator.role}`) }}</p>
      </dd>
    </dl>
    <section class="card">
      <h2>{{ t("account.changePassword") }}</h2>
      <SubmitForm
        :submission="change"
        :action="t('account.changePassword')"
        @submit="changePassword"
      >
        <p class="muted">{{ t("account.endsOthers") }}</p>
        <div class="fields">
          <TextField
            v-model="form.current"
            :label="t('account.currentPassword')"
            :error="change.errors.currentPassword"
            type="password"
            autocomplete="current-password"
          />
          <NewPasswordField
            v-model="form.next"
            :label="t('account.newPassword')"
            :error="change.errors.newPassword"
          />
        </div>
      </SubmitForm>
    </section>
  </div>
</template>
