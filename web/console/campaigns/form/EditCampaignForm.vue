<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import { api } from "../../api/client.ts";
import { sendChanges } from "../../forms/changes.ts";
import { unlessCrossed } from "../../forms/crossed-edits.ts";
import { FieldReader } from "../../forms/field-reader.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import { useDraft } from "../../forms/use-draft.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import LinkButton from "../../ui/LinkButton.vue";
import { notify } from "../../ui/notify.ts";
import type { FullCampaign } from "../campaign.ts";
import { itemFormOf } from "../items/item-form.ts";
import { kinds } from "../kinds.ts";
import ChangeWarning from "../messages/ChangeWarning.vue";
import TermsFields from "./TermsFields.vue";
import { readTermsEdit, termsFormOf } from "./terms-form.ts";

const { campaign } = defineProps<{ campaign: FullCampaign }>();
const router = useRouter();
const submission = useSubmit();
const draft = useDraft(termsFormOf(campaign));
const terms = draft.form;
// Prices are not converted, so they are read in whichever currency is chosen.
const items = computed(() => campaign.items.map((item) => itemFormOf(item, terms.value.currency)));
const tellsHolders = computed(() => {
  if (campaign.status === "draft" || campaign.cancelledAt) return false;
  const { rules = {} } = readTermsEdit(new FieldReader(), terms.value, draft.saved());
  return kinds[campaign.kind].terms.tellsHolders?.(campaign.rules, rules) ?? false;
});

async function save(): Promise<void> {
  const { id } = campaign;
  const saved = await submission.send(
    (fields) => readTermsEdit(fields, terms.value, draft.saved()),
    sendChanges(
      unlessCrossed({
        read: () => api.get("/v1/admin/campaigns/{id}", { path: { id } }),
        changesIn: (stored) => readTermsEdit(new FieldReader(), termsFormOf(stored), draft.saved()),
        send: (body) => api.patch("/v1/admin/campaigns/{id}", { path: { id }, body }),
      }),
    ),
  );
  if (!saved) return;
  draft.markSaved();
  notify(t("general.saved"));
  // The prices now mean something else, so they are the next thing to look at.
  const prices = kinds[campaign.kind].items ? "/items" : kinds[campaign.kind].firstTab;
  await router.push(`/campaigns/${id}${terms.value.currency === campaign.currency ? "" : prices}`);
}
</script>

<template>
  <SubmitForm
    :explanations="kinds[campaign.kind].terms.explanations"
    class="narrow"
    :submission="submission"
    :action="t('general.save')"
    @submit="save"
  >
    <TermsFields
      v-model="terms"
      :errors="submission.errors"
      :campaign="campaign"
      :items="items"
      :currency-hint="terms.currency === campaign.currency ? undefined : t('terms.currencyChanged')"
    />
    <ChangeWarning v-if="tellsHolders" :id="campaign.id" />
    <template #buttons>
      <LinkButton :to="`/campaigns/${campaign.id}`">{{ t("general.back") }}</LinkButton>
    </template>
  </SubmitForm>
</template>
