<script setup lang="ts">
import type { Item } from "rushgate/client";
import { ref } from "vue";
import { api } from "../../api/client.ts";
import { changesBetween } from "../../forms/changes.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { FieldReader } from "../../forms/field-reader.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import type { FullCampaign } from "../campaign.ts";
import { isFrozen, itemWordsOf, kinds } from "../kinds.ts";
import { editItem } from "./edit-item.ts";
import ItemFields from "./ItemFields.vue";
import { blankItem, itemFormOf, type NewItem, readNewItem } from "./item-form.ts";

/** Edits `item`, which must stay as it was when the dialog opened. Without it, adds one. */
const props = defineProps<{ campaign: FullCampaign; item?: Item }>();
const emit = defineEmits<{ done: []; close: [] }>();

const { id, kind, currency, items } = props.campaign;
const submission = useSubmit();
const form = ref(props.item ? itemFormOf(props.item, currency) : blankItem(items));
const prefix = props.item ? "" : "items[0].";

function add(): Promise<object | undefined> {
  return submission.send(
    (fields) => ({ items: [readNewItem(fields, form.value, props.campaign, prefix)] }),
    (body) => api.post("/v1/admin/campaigns/{id}/items", { path: { id }, body }),
  );
}

function edit(item: Item): Promise<object | undefined> {
  const termsOf = (stored: Item): NewItem =>
    readNewItem(new FieldReader(), itemFormOf(stored, currency), props.campaign);
  const before = termsOf(item);
  return submission.send(
    (fields) => changesBetween(before, readNewItem(fields, form.value, props.campaign)),
    editItem({ id, key: item.key }, (stored) => changesBetween(before, termsOf(stored))),
  );
}

async function save(): Promise<void> {
  if (!(await (props.item ? edit(props.item) : add()))) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(`${itemWordsOf(campaign)}.${item ? 'edit' : 'add'}`)"
    :action="t('general.save')"
    :submission="submission"
    :explanations="isFrozen(campaign) ? kinds[kind].freezing?.explanations : undefined"
    @submit="save"
    @close="emit('close')"
  >
    <ItemFields
      v-model="form"
      :campaign="campaign"
      :currency="currency"
      :kind="kind"
      :errors="submission.errors"
      :prefix="prefix"
      :is-new="!item"
    />
  </FormDialog>
</template>
