<script setup lang="ts">
import RowList from "../../forms/RowList.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import type { SectionProps, SellingForm } from "./section.ts";
import { rateParts, regionFormOf } from "./shipping.ts";

const { errors } = defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });

/** Of the list, or of one name in it. */
function errorOfNames(path: string): string | undefined {
  return Object.entries(errors).find(([field]) => field.startsWith(`${path}.names`))?.[1];
}
</script>

<template>
  <section class="card">
    <h2>{{ t("shipping.title") }}</h2>
    <div class="stack">
      <SwitchField v-model="form.shipping.isOn" :label="t('shipping.isOn')" />
      <div v-if="form.shipping.isOn">
        <div class="fields short">
          <TextField
            v-for="part in rateParts"
            :key="part"
            v-model="form.shipping[part]"
            :label="t(`shipping.${part}`, { currency: form.currency })"
            :hint="t(`shipping.${part}Hint`)"
            :error="errors[`shipping.${part}`]"
            inputmode="decimal"
          />
        </div>
        <RowList
          v-slot="{ row, path }"
          v-model="form.shipping.regions"
          field="shipping.regions"
          words="regions"
          :errors="errors"
          :max="20"
          :blank="() => regionFormOf({ names: [] }, form.currency)"
        >
          <TextField
            v-model="row.names"
            :label="t('regions.names')"
            :hint="t('regions.namesHint')"
            :error="errorOfNames(path)"
          />
          <div class="row">
            <SwitchField v-model="row.isExcluded" :label="t('regions.excluded')" />
            <SwitchField
              v-if="!row.isExcluded"
              v-model="row.isNeverFree"
              :label="t('regions.neverFree')"
            />
          </div>
          <div v-if="!row.isExcluded" class="fields short">
            <TextField
              v-for="part in rateParts.filter((each) => each !== 'freeFrom' || !row.isNeverFree)"
              :key="part"
              v-model="row[part]"
              :label="t(`shipping.${part}`, { currency: form.currency })"
              :hint="t('regions.asElsewhere')"
              :error="errors[`${path}.${part}`]"
              inputmode="decimal"
            />
          </div>
        </RowList>
      </div>
    </div>
  </section>
</template>
