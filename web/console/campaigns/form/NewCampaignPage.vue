<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import { computed, toRefs } from "vue";
import { useRouter } from "vue-router";
import { api } from "../../api/client.ts";
import SubmitForm from "../../forms/SubmitForm.vue";
import { useDraft } from "../../forms/use-draft.ts";
import { forgetErrors, useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import ProductFields from "../../selling/products/ProductFields.vue";
import {
  blankProduct,
  isNew,
  type ProductForm,
  readNewVariants,
  readProduct,
  variantsOf,
} from "../../selling/products/product-form.ts";
import LinkButton from "../../ui/LinkButton.vue";
import { notify } from "../../ui/notify.ts";
import PageHeader from "../../ui/PageHeader.vue";
import { useQuery } from "../../ui/use-query.ts";
import ItemFields from "../items/ItemFields.vue";
import { blankItem, readNewItem } from "../items/item-form.ts";
import { hasFeature, itemWordsOf, type KindName, kindNames, kinds } from "../kinds.ts";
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
  products: [] as ProductForm[],
});
const { terms, items, products } = toRefs(draft.form.value);
let lastId = Math.max(0, ...items.value.map(({ id }) => id));

const words = computed(() => itemWordsOf(terms.value));
const ownItems = computed(() => (kinds[terms.value.kind].items ? items.value : []));

/** In the request, each product's variants come after the items and the products before it. */
const ownProducts = computed(() => {
  let next = ownItems.value.length;
  return (hasFeature(terms.value, "products") ? products.value : []).map((form) => {
    const [firstItem, variants] = [next, variantsOf(form).filter(isNew)];
    next += variants.length;
    return { form, firstItem, variants };
  });
});
const allItems = computed(() => [
  ...ownItems.value.map(({ form }) => form),
  ...ownProducts.value.flatMap(({ variants }) =>
    variants.map(({ key, name, price, stock }) => ({ ...blankItem([]), key, name, price, stock })),
  ),
]);
const canRemove = computed(() => ownItems.value.length + ownProducts.value.length > 1);

function chooseKind(chosen: unknown): void {
  const [form, kind] = [terms.value, chosen as KindName];
  for (const name of ["perUserLimit", "holdSeconds"] as const)
    if (form[name] === (kinds[form.kind].terms[name] ?? ""))
      form[name] = kinds[kind].terms[name] ?? "";
  form.kind = kind;
  if (items.value.length + ownProducts.value.length === 0) addItem();
}

function addItem(): void {
  items.value.push({ id: ++lastId, form: blankItem(items.value.map(({ form }) => form)) });
}

function addProduct(): void {
  // The item that the form began with gives way, unless something has been typed in it.
  if (JSON.stringify(items.value.map(({ form }) => form)) === JSON.stringify([blankItem([])]))
    remove(items.value, 0);
  products.value.push(blankProduct(products.value));
}

function remove(list: unknown[], index: number): void {
  list.splice(index, 1);
  forgetErrors(submission);
}

async function create(): Promise<void> {
  const created = await submission.send(
    (fields) => ({
      kind: terms.value.kind,
      ...readTerms(
        fields,
        terms.value,
        allItems.value.map(({ key }) => key),
      ),
      products: ownProducts.value.map(({ form }, index) =>
        readProduct(fields, form, `products[${index}]`),
      ),
      items: [
        ...ownItems.value.map(({ form }, index) =>
          readNewItem(fields, form, terms.value, `items[${index}].`),
        ),
        ...ownProducts.value.flatMap(({ form, firstItem }) =>
          readNewVariants(fields, form, terms.value.currency, firstItem),
        ),
      ],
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
    <TermsFields v-model="terms" :errors="submission.errors" :items="allItems">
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
        <el-button v-if="canRemove" type="danger" plain @click="remove(items, index)">{{
          t(`${words}.remove`)
        }}</el-button>
      </section>
      <section
        v-for="({ form, firstItem }, index) in ownProducts"
        :key="`product-${index}`"
        class="card"
        :aria-labelledby="`product-${index}`"
      >
        <h2 :id="`product-${index}`">{{ t("products.numbered", { n: index + 1 }) }}</h2>
        <ProductFields
          :model-value="form"
          :currency="terms.currency"
          :errors="submission.errors"
          :path="`products[${index}]`"
          :first-item="firstItem"
          is-new
        />
        <el-button v-if="canRemove" type="danger" plain @click="remove(products, index)">{{
          t("products.remove")
        }}</el-button>
      </section>
      <div v-if="kinds[terms.kind].items" class="row">
        <el-button :icon="Plus" @click="addItem">{{ t(`${words}.add`) }}</el-button>
        <el-button v-if="hasFeature(terms, 'products')" :icon="Plus" @click="addProduct">{{
          t("products.add")
        }}</el-button>
      </div>
    </TermsFields>
    <template #buttons>
      <LinkButton :to="showId ? `/shows/${showId}` : '/campaigns'">{{
        t("general.back")
      }}</LinkButton>
    </template>
  </SubmitForm>
</template>
