<script setup lang="ts">
import type { FieldErrors } from "../../forms/field-reader.ts";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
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
      <slot />
      <template v-for="{ name, type, hint, needs } in kinds[form.kind].terms.rules" :key="name">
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
          v-else-if="!needs || form.rules[needs]"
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
