<script setup lang="ts">
import type { Order } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../api/client.ts";
import FormDialog from "../forms/FormDialog.vue";
import type { FieldReader } from "../forms/field-reader.ts";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";

type Address = NonNullable<Order["address"]>;

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ close: [] }>();

const maxLengths = {
  recipient: 100,
  phone: 32,
  country: 100,
  region: 100,
  city: 100,
  district: 100,
  street: 300,
  postalCode: 20,
} satisfies Record<keyof Address, number>;
const parts = Object.keys(maxLengths) as (keyof Address)[];
const { no, address } = props.order;
const submission = useSubmit();
const form = reactive(
  Object.fromEntries(parts.map((part) => [part, address?.[part] ?? ""])) as Required<Address>,
);

function read(fields: FieldReader): { address: Address } {
  for (const part of ["recipient", "phone", "street"] as const)
    fields.text(`address.${part}`, form[part]);
  const filled = parts.map((part) => [part, form[part].trim()]).filter(([, text]) => text);
  return { address: Object.fromEntries(filled) };
}

async function save(): Promise<void> {
  const done = await submission.send(read, (body) =>
    api.post("/v1/admin/orders/{no}/readdress", { path: { no }, body }),
  );
  if (done) emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('orderAction.readdress')"
    :action="t('general.save')"
    :submission="submission"
    @submit="save"
    @close="emit('close')"
  >
    <p>{{ t("address.lead") }}</p>
    <div class="fields">
      <TextField
        v-for="part in parts"
        :key="part"
        v-model="form[part]"
        :label="t(`address.${part}`)"
        :error="submission.errors[`address.${part}`]"
        :maxlength="maxLengths[part]"
      />
    </div>
  </FormDialog>
</template>
