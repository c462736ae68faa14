<script setup lang="ts">
import DurationField from "../../forms/DurationField.vue";
import type { FieldErrors } from "../../forms/field-reader.ts";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import type { BargainForm } from "./bargain-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<BargainForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("bargainRule.title") }}</h2>
    <div class="fields">
      <TextField
        v-for="name in ['helpsPerDay', 'bargainsPerUser'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`bargainRule.${name}`)"
        :hint="t('general.emptyIsUnlimited')"
        :error="errors[`rules.${name}`]"
        inputmode="numeric"
      />
    </div>
    <div class="fields">
      <DurationField
        v-for="name in ['lifetimeSeconds', 'paymentSeconds'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`bargainRule.${name}`)"
        :hint="t(`bargainRule.${name}Hint`)"
        :error="errors[`rules.${name}`]"
      />
    </div>
    <div class="stack">
      <SwitchField
        v-for="name in ['buyEarly', 'reserveStock'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`bargainRule.${name}`)"
        :hint="t(`bargainRule.${name}Hint`)"
      />
    </div>
  </section>
</template>
