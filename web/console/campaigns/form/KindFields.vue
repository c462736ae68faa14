<script setup lang="ts">
import type { FieldErrors } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import ShowField from "../../shows/ShowField.vue";
import { kinds } from "../kinds.ts";
import type { TermsForm } from "./terms-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<TermsForm>({ required: true });

const inputs = {
  text: { maxlength: 200 },
  time: { type: "datetime-local", step: "any", max: "9999-12-30T00:00" },
};
</script>

<template>
  <section class="card">
    <h2>{{ t(`kindCard.${form.kind}`) }}</h2>
    <div class="fields">
      <ShowField
        v-if="kinds[form.kind].belongsToShow"
        v-model="form.showId"
        :error="errors.showId"
      />
      <template v-for="{ name, type, hint } in kinds[form.kind].rules" :key="name">
        <div v-if="type === 'switch'" class="switch">
          <el-checkbox v-model="form.rules[name]">{{ t(`rule.${name}`) }}</el-checkbox>
          <p v-if="hint" class="muted">{{ t(hint) }}</p>
        </div>
        <TextField
          v-else
          :model-value="String(form.rules[name] ?? '')"
          :label="t(`rule.${name}`)"
          :hint="hint && t(hint)"
          :error="errors[`rules.${name}`]"
          v-bind="inputs[type]"
          @update:model-value="form.rules[name] = $event"
        />
      </template>
    </div>
  </section>
</template>

<style scoped>
.switch {
  grid-column: 1 / -1;
}
</style>
