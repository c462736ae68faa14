<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { reactive, ref } from "vue";
import { api } from "../api/client.ts";
import { changesBetween, sendChanges } from "../forms/changes.ts";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import PicturesField from "../pictures/PicturesField.vue";
import { notify } from "../ui/notify.ts";

type Profile = Answer<"editShop">;

const props = defineProps<{ profile: Profile }>();
const { name, logo, contact, terms, privacy, footer, icpNumber } = props.profile;
const form = reactive({ name, contact, terms, privacy, footer, icpNumber });
const logos = ref<string[]>(logo ? [logo] : []);
const submission = useSubmit();
let saved: Profile = { ...form, logo };

async function save(): Promise<void> {
  const typed: Profile = { ...form, name: form.name.trim(), logo: logos.value[0] ?? null };
  const done = await submission.send(
    (fields) => changesBetween(saved, { ...typed, name: fields.text("name", typed.name) }),
    sendChanges((body) => api.patch("/v1/admin/shop", { body })),
  );
  if (!done) return;
  saved = typed;
  notify(t("general.saved"));
}
</script>

<template>
  <SubmitForm class="narrow" :submission="submission" :action="t('general.save')" @submit="save">
    <section class="card">
      <h2>{{ t("settings.identity") }}</h2>
      <TextField
        v-model="form.name"
        :label="t('settings.name')"
        :error="submission.errors.name"
        maxlength="60"
      />
      <PicturesField
        v-model="logos"
        :label="t('settings.logo')"
        :error="submission.errors.logo"
        :max="1"
      />
      <TextField
        v-model="form.contact"
        :label="t('settings.contact')"
        :hint="t('settings.contactHint')"
        :error="submission.errors.contact"
        type="textarea"
        :rows="2"
        maxlength="1000"
      />
    </section>
    <section class="card">
      <h2>{{ t("settings.notices") }}</h2>
      <TextField
        v-model="form.terms"
        :label="t('settings.terms')"
        :error="submission.errors.terms"
        type="textarea"
        :rows="5"
        maxlength="50000"
      />
      <TextField
        v-model="form.privacy"
        :label="t('settings.privacy')"
        :error="submission.errors.privacy"
        type="textarea"
        :rows="5"
        maxlength="50000"
      />
      <TextField
        v-model="form.footer"
        :label="t('settings.footer')"
        :error="submission.errors.footer"
        type="textarea"
        :rows="2"
        maxlength="500"
      />
      <TextField
        v-model="form.icpNumber"
        :label="t('settings.icpNumber')"
        :hint="t('settings.icpHint')"
        :error="submission.errors.icpNumber"
        maxlength="60"
      />
    </section>
  </SubmitForm>
</template>
