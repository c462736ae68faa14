<script setup lang="ts">
import type { FieldErrors } from "../forms/field-reader.ts";
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";
import type { FairnessForm } from "./fairness-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<FairnessForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("eligibility.title") }}</h2>
    <div class="stack">
      <div>
        <el-checkbox v-model="form.hasEligibility">{{ t("eligibility.use") }}</el-checkbox>
        <p class="muted">{{ t("eligibility.lead") }}</p>
      </div>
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
        <TextField
          v-model="form.eligibility.until"
          :label="t('eligibility.until')"
          :hint="t('eligibility.untilHint', { zone: form.timeZone })"
          :error="errors['eligibility.until']"
          type="datetime-local"
          step="any"
          max="9999-12-30T00:00"
        />
      </div>
    </div>
  </section>
</template>
