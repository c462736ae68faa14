<script setup lang="ts">
import { type Language, language } from "../../shared/language.ts";
import { t } from "../messages/translate.ts";
import TextField from "../ui/TextField.vue";
import { type AddressField, addressRules, isMissing, type TypedAddress } from "./address.ts";

defineProps<{ showsErrors: boolean }>();
const address = defineModel<TypedAddress>({ required: true });

// A Chinese address runs from the largest place to the smallest.
const order: Record<Language, readonly AddressField[]> = {
  en: ["recipient", "phone", "street", "city", "district", "region", "postalCode", "country"],
  "zh-CN": ["recipient", "phone", "country", "region", "city", "district", "street", "postalCode"],
};
</script>

<template>
  <div class="fields">
    <div v-for="field in order[language]" :key="field" :class="field">
      <TextField
        :model-value="address[field] ?? ''"
        :label="t(`address.${field}`)"
        :type="field === 'phone' ? 'tel' : 'text'"
        :required="addressRules[field].isRequired"
        :optional="!addressRules[field].isRequired"
        :maxlength="addressRules[field].maxLength"
        :autocomplete="addressRules[field].autocomplete"
        :error="showsErrors && isMissing(address, field) ? t('form.missing') : undefined"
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
