<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { type Language, language } from "../../shared/language.ts";
import { t } from "../messages/translate.ts";
import TextField from "../ui/TextField.vue";
import {
  type AddressField,
  addressRules,
  faultOf,
  isRequired,
  type TypedAddress,
} from "./address.ts";

const props = defineProps<{ showsErrors: boolean; shipping?: Campaign["shipping"] }>();
const address = defineModel<TypedAddress>({ required: true });

// A Chinese address runs from the largest place to the smallest.
const order: Record<Language, readonly AddressField[]> = {
  en: ["recipient", "phone", "street", "city", "district", "region", "postalCode", "country"],
  "zh-CN": ["recipient", "phone", "country", "region", "city", "district", "street", "postalCode"],
};

function errorOf(field: AddressField): string | undefined {
  const fault = faultOf(address.value, field, props.shipping);
  // Nobody should fill in the rest for a place that the shop does not deliver to.
  const isShown = fault && (props.showsErrors || fault === "excluded");
  return isShown ? t(`form.${fault}`, { place: address.value[field] ?? "" }) : undefined;
}

function moveOn(event: KeyboardEvent): void {
  // An input method's Enter only picks the characters. Safari tells that by the key code alone.
  if (event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  const input = event.target as HTMLInputElement;
  const fields = [...(input.form?.querySelectorAll<HTMLElement>("input, textarea") ?? [])];
  fields[fields.indexOf(input) + 1]?.focus();
}
</script>

<template>
  <div class="fields">
    <div v-for="field in order[language]" :key="field" :class="field">
      <TextField
        :model-value="address[field] ?? ''"
        :label="t(`address.${field}`)"
        :type="field === 'phone' ? 'tel' : 'text'"
        :required="isRequired(address, field, shipping ?? null)"
        :optional="!isRequired(address, field, shipping ?? null)"
        :maxlength="addressRules[field].maxLength"
        :autocomplete="addressRules[field].autocomplete"
        :error="errorOf(field)"
        enterkeyhint="next"
        @keydown.enter="moveOn"
        @update:model-value="address = { ...address, [field]: $event }"
      />
    </div>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}

.street {
  grid-column: span 2;
}
</style>
