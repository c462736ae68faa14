<script setup lang="ts">
import type { Answer, Body } from "rushgate/client";
import { api } from "../api/client.ts";
import { changesBetween, sendChanges } from "../forms/changes.ts";
import { unlessCrossed } from "../forms/crossed-edits.ts";
import SubmitForm from "../forms/SubmitForm.vue";
import TextField from "../forms/TextField.vue";
import { useDraft } from "../forms/use-draft.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import PicturesField from "../pictures/PicturesField.vue";
import { notify } from "../ui/notify.ts";

type Profile = Answer<"editShop">;

const props = defineProps<{ profile: Profile }>();
const { name, logo, colour, seller, contact, terms, privacy, footer, icpNumber } = props.profile;
const logos = logo ? [logo] : [];
const draft = useDraft({ name, colour, seller, contact, terms, privacy, footer, icpNumber, logos });
const { form } = draft;
const submission = useSubmit();

function profileOf({ logos, ...texts }: typeof form.value): Profile {
  return { ...texts, logo: logos[0] ?? null };
}

function editBetween(before: Profile, after: Profile): Body<"editShop"> {
  const changes = changesBetween(before, after);
  return changes.seller
    ? { ...changes, seller: changesBetween(before.seller, after.seller) }
    : changes;
}

async function save(): Promise<void> {
  const typed = { ...form.value, seller: { ...form.value.seller }, logos: [...form.value.logos] };
  const saved = profileOf(draft.saved());
  const done = await submission.send(
    (fields) =>
      editBetween(
        { ...saved, name: saved.name.trim() },
        { ...profileOf(typed), name: fields.text("name", typed.name) },
      ),
    sendChanges(
      unlessCrossed({
        read: () => api.get("/v1/shop"),
        changesIn: (stored) => editBetween(saved, stored),
        send: (body) => api.patch("/v1/admin/shop", { body }),
      }),
    ),
  );
  if (!done) return;
  draft.markSaved(typed);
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
        v-model="form.logos"
        :label="t('settings.logo')"
        :error="submission.errors.logo"
        :max="1"
      />
      <TextField
        v-model="form.colour"
        class="colour"
        :label="t('settings.colour')"
        :hint="t('settings.colourHint')"
        :error="submission.errors.colour"
        type="color"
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
      <h2>{{ t("settings.seller") }}</h2>
      <TextField
        v-model="form.seller.name"
        :label="t('settings.legalName')"
        :hint="t('settings.legalNameHint')"
        :error="submission.errors['seller.name']"
        maxlength="200"
      />
      <TextField
        v-model="form.seller.address"
        :label="t('settings.sellerAddress')"
        :error="submission.errors['seller.address']"
        type="textarea"
        :rows="2"
        maxlength="500"
      />
      <TextField
        v-model="form.seller.taxNumber"
        :label="t('settings.taxNumber')"
        :error="submission.errors['seller.taxNumber']"
        maxlength="60"
      />
      <TextField
        v-model="form.seller.contact"
        :label="t('settings.sellerContact')"
        :hint="t('settings.sellerContactHint')"
        :error="submission.errors['seller.contact']"
        maxlength="200"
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

<style scoped>
:deep(.colour) {
  width: 96px;
}
</style>
