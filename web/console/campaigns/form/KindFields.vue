<script setup lang="ts">
import type { FieldErrors } from "../../forms/field-reader.ts";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import ShowField from "../../kinds/ticketing/shows/ShowField.vue";
import { t } from "../../messages/translate.ts";
import { kinds } from "../kinds.ts";
import type { TermsForm } from "./terms-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<TermsForm>({ required: true });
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
        <SwitchField
          v-if="type === 'switch'"
          class="switch"
          :model-value="form.rules[name] === true"
          :label="t(`rule.${name}`)"
          :hint="hint && t(hint)"
          @update:model-value="form.rules[name] = $event"
        />
        <component
          :is="type === 'time' ? TimeField : TextField"
          v-else
          :model-value="String(form.rules[name] ?? '')"
          :label="t(`rule.${name}`)"
          :hint="hint && t(hint)"
          :error="errors[`rules.${name}`]"
          v-bind="type === 'time' ? { timeZone: form.timeZone } : { maxlength: 200 }"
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
