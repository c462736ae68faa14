<script setup lang="ts">
import type { FieldErrors } from "../forms/field-reader.ts";
import SwitchField from "../forms/SwitchField.vue";
import TextField from "../forms/TextField.vue";
import TimeField from "../forms/TimeField.vue";
import { t } from "../messages/translate.ts";
import type { FairnessForm } from "./fairness-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<FairnessForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("eligibility.title") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="form.hasEligibility"
        :label="t('eligibility.use')"
        :hint="t('eligibility.lead')"
      />
      <div v-if="form.hasEligibility" class="fields">
        <TextField
          v-model="form.eligibility.tags"
          :label="t('eligibility.tags')"
          :hint="t('eligibility.tagsHint')"
          :error="errors['eligibility.tags']"
        />
        <TextField
          v-model="form.eligibility.minLevel"
          :label="t('eligibility.minLevel')"
          :hint="t('general.optional')"
          :error="errors['eligibility.minLevel']"
        />
        <TimeField
          v-model="form.eligibility.until"
          :label="t('eligibility.until')"
          :time-zone="form.timeZone"
          :hint="t('eligibility.untilHint', { zone: form.timeZone })"
          :error="errors['eligibility.until']"
        />
      </div>
    </div>
  </section>
</template>
