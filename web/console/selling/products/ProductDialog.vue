<script setup lang="ts">
import type { Result } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { editItem } from "../../campaigns/items/edit-item.ts";
import { changesBetween, isEmpty } from "../../forms/changes.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { FieldReader } from "../../forms/field-reader.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import ProductFields from "./ProductFields.vue";
import {
  blankProduct,
  type Product,
  productFormOf,
  readNewVariants,
  readProduct,
  readVariant,
  type Variant,
  variantsOf,
} from "./product-form.ts";
import { saveProducts } from "./save-products.ts";

/** Without a key, it adds a product. Saving takes several calls. */
const props = defineProps<{ campaign: FullCampaign; productKey?: string }>();
const emit = defineEmits<{ done: []; close: [] }>();

type Step = () => Promise<Result<object>>;

const { id, currency, products, items } = props.campaign;
const index = products.findIndex(({ key }) => key === props.productKey);
const path = `products[${index < 0 ? products.length : index}]`;
const opened = products[index]
  ? productFormOf(products[index], items, currency)
  : blankProduct(products);
const submission = useSubmit();
const form = ref(structuredClone(opened));
// A second try is compared with what the first one saved.
const savedVariants = new Map(variantsOf(opened).map((variant) => [variant.id, variant]));
const saved = shallowRef(index < 0 ? undefined : readProduct(new FieldReader(), opened, path));

async function saveProduct(product: Product): Promise<Result<object>> {
  const changes = saved.value && changesBetween(saved.value, product);
  if (changes && isEmpty(changes)) return { ok: true, data: {} };
  const result = await saveProducts(id, (stored) =>
    changes
      ? stored.map((each) => (each.key === product.key ? { ...each, ...changes } : each))
      : [...stored, product],
  );
  if (result.ok) saved.value = product;
  return result;
}

function editOf(fields: FieldReader, variant: Variant): Step {
  const before = readVariant(new FieldReader(), savedVariants.get(variant.id) as Variant, currency);
  const changes = changesBetween(before, readVariant(fields, variant, currency));
  const send = editItem({ id, key: variant.key }, ({ name, price, total }) =>
    changesBetween(before, { name, price, stock: total }),
  );
  return async () => {
    const result = await send(changes);
    if (result.ok) {
      savedVariants.set(variant.id, variant);
      return result;
    }
    const { problem } = result;
    const errors =
      problem.code === "stock_in_use"
        ? [{ field: "stock", message: "is below what is in use" }]
        : problem.errors;
    const placed = errors?.map(({ field, message }) => ({
      field: field in before ? variant.prefix + field : field,
      message,
    }));
    return { ok: false, problem: { ...problem, errors: placed } };
  };
}

function read(fields: FieldReader): Step[] {
  const product = readProduct(fields, form.value, path);
  const added = readNewVariants(fields, form.value, currency);
  const edits = variantsOf(form.value)
    .filter(({ isStored }) => isStored)
    .map((variant) => editOf(fields, variant));
  const add: Step = () =>
    api.post("/v1/admin/campaigns/{id}/items", { path: { id }, body: { items: added } });
  // Adding comes last, because it alone cannot be repeated.
  return [() => saveProduct(product), ...edits, ...(added.length > 0 ? [add] : [])];
}

async function takeSteps(steps: Step[]): Promise<Result<object>> {
  for (const step of steps) {
    const result = await step();
    if (!result.ok) return result;
  }
  return { ok: true, data: {} };
}

async function save(): Promise<void> {
  if (!(await submission.send(read, takeSteps))) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(index < 0 ? 'products.add' : 'products.edit')"
    :action="t('general.save')"
    :submission="submission"
    width="min(820px, 100vw - 24px)"
    @submit="save"
    @close="emit('close')"
  >
    <ProductFields
      v-model="form"
      v-bind="{ currency, path }"
      :errors="submission.errors"
      :first-item="0"
      :is-new="!saved"
    />
  </FormDialog>
</template>
