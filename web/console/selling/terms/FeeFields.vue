<script setup lang="ts">
import RowList from "../../forms/RowList.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import { blankFee } from "./fees.ts";
import type { SectionProps, SellingForm } from "./section.ts";

defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("fees.title") }}</h2>
    <p class="card-lead">{{ t("fees.lead") }}</p>
    <RowList
      v-slot="{ row, path }"
      v-model="form.fees"
      field="fees"
      words="fees"
      :errors="errors"
      :max="10"
      :blank="() => blankFee(form.fees)"
    >
      <div class="fields short">
        <TextField
          v-model="row.name"
          :label="t('fees.name')"
          :error="errors[`${path}.name`]"
          maxlength="100"
        />
        <TextField
          v-for="part in ['perOrder', 'perUnit'] as const"
          :key="part"
          v-model="row[part]"
          :label="t(`fees.${part}`, { currency: form.currency })"
          :error="errors[`${path}.${part}`]"
          inputmode="decimal"
        />
        <TextField
          v-model="row.percent"
          :label="t('fees.percent')"
          :hint="t('fees.percentHint')"
          :error="errors[`${path}.ratePpm`]"
          inputmode="decimal"
        />
      </div>
    </RowList>
  </section>
</template>
