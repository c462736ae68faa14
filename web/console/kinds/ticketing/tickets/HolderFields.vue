<script setup lang="ts">
import TextField from "../../../forms/TextField.vue";
import type { Submission } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import type { HolderRow } from "./use-holders.ts";

const props = defineProps<{ holders: readonly HolderRow[]; submission: Submission }>();

function documentError(index: number): string | undefined {
  if (props.submission.problem?.holder === index) return t("complimentary.usedDocument");
  return props.submission.errors[`holders[${index}].document`];
}
</script>

<template>
  <fieldset v-for="(holder, index) in holders" :key="holder.id">
    <legend>{{ holder.label }}</legend>
    <div class="fields">
      <TextField
        v-model="holder.form.name"
        :label="t('complimentary.holder')"
        :error="submission.errors[`holders[${index}].name`]"
        maxlength="100"
        autocomplete="off"
      />
      <TextField
        v-model="holder.form.document"
        :label="t('complimentary.document')"
        :error="documentError(index)"
        maxlength="64"
        autocomplete="off"
      />
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 6px;
  font-weight: 600;
}
</style>
