<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import { computed, toRefs } from "vue";
import { useRouter } from "vue-router";
import { api } from "../../api/client.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import { useDraft } from "../../forms/use-draft.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import LinkButton from "../../ui/LinkButton.vue";
import { notify } from "../../ui/notify.ts";
import PageHeader from "../../ui/PageHeader.vue";
import { useQuery } from "../../ui/use-query.ts";
import ItemFields from "../items/ItemFields.vue";
import { blankItem, readNewItem } from "../items/item-form.ts";
import { itemWordsOf, type KindName, kindNames, kinds } from "../kinds.ts";
import TermsFields from "./TermsFields.vue";
import { blankTerms, readTerms } from "./terms-form.ts";

const router = useRouter();
const submission = useSubmit();
const showId = useQuery("show").value;
const firstKind = kindNames().find(
  (name) => !showId || kinds[name].terms.belongsToShow,
) as KindName;
const draft = useDraft({
  terms: blankTerms(firstKind, showId),
  items: [{ id: 0, form: blankItem([]) }],
});
const { terms, items } = toRefs(draft.form.value);
let lastId = Math.max(...items.value.map(({ id }) => id));

const words = computed(() => itemWordsOf(terms.value));
const ownItems = computed(() => (kinds[terms.value.kind].items ? items.value : []));

function chooseKind(chosen: unknown): void {
  const [form, kind] = [terms.value, chosen as KindName];
  for (const name of ["perUserLimit", "holdSeconds"] as const)
    if (form[name] === (kinds[form.kind].terms[name] ?? ""))
      form[name] = kinds[kind].terms[name] ?? "";
  form.kind = kind;
}

function addItem(): void {
  items.value.push({ id: ++lastId, form: blankItem(items.value.map(({ form }) => form)) });
}

function removeItem(index: number): void {
  items.value.splice(index, 1);
  // Errors name items by position, and would now point at the wrong ones.
  submission.errors = {};
  submission.problem = undefined;
}

async function create(): Promise<void> {
  const created = await submission.send(
    (fields) => ({
      kind: terms.value.kind,
      ...readTerms(fields, terms.value),
      items: ownItems.value.map(({ form }, index) =>
        readNewItem(fields, form, terms.value, `items[${index}].`),
      ),
    }),
    (body) => api.post("/v1/admin/campaigns", { body }),
  );
  if (!created) return;
  draft.markSaved();
  notify(t("campaigns.done.create"));
  await router.replace(`/campaigns/${created.id}${kinds[created.kind].firstTab ?? ""}`);
}
</script>

<template>
  <PageHeader :title="t('campaigns.new')" :lead="t('campaigns.newLead')" />
  <SubmitForm
    class="narrow"
    :submission="submission"
    :action="t('campaigns.create')"
    @submit="create"
  >
    <section class="card">
      <h2>{{ t("kind.label") }}</h2>
      <el-radio-group :model-value="terms.kind" :aria-label="t('kind.label')" @change="chooseKind">
        <el-radio v-for="kind in kindNames()" :key="kind" :value="kind">{{
          t(`kind.${kind}`)
        }}</el-radio>
      </el-radio-group>
      <p class="muted">{{ t(`kindHint.${terms.kind}`) }}</p>
    </section>
    <TermsFields
      v-model="terms"
      :errors="submission.errors"
      :items="ownItems.map(({ form }) => form)"
    >
      <section
        v-for="(item, index) in ownItems"
        :key="item.id"
        class="card"
        :aria-labelledby="`item-${item.id}`"
      >
        <h2 :id="`item-${item.id}`">{{ t(`${words}.nth`, { n: index + 1 }) }}</h2>
        <ItemFields
          v-model="item.form"
          :currency="terms.currency"
          :kind="terms.kind"
          :errors="submission.errors"
          :prefix="`items[${index}].`"
          is-new
        />
        <el-button v-if="items.length > 1" type="danger" plain @click="removeItem(index)">{{
          t(`${words}.remove`)
        }}</el-button>
      </section>
      <div v-if="ownItems.length > 0">
        <el-button :icon="Plus" @click="addItem">{{ t(`${words}.add`) }}</el-button>
      </div>
    </TermsFields>
    <template #buttons>
      <LinkButton :to="showId ? `/shows/${showId}` : '/campaigns'">{{
        t("general.back")
      }}</LinkButton>
    </template>
  </SubmitForm>
</template>
