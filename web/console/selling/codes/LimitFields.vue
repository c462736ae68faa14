<script setup lang="ts">
import type { FieldErrors } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import { t } from "../../messages/translate.ts";
import type { LimitsForm } from "./code-form.ts";

defineProps<{ errors: FieldErrors; timeZone: string }>();
const form = defineModel<LimitsForm>({ required: true });
</script>

<template>
  <div>
    <TextField
      v-model="form.maxUses"
      :label="t('promo.maxUses')"
      :hint="t('general.emptyIsUnlimited')"
      :error="errors.maxUses"
      inputmode="numeric"
    />
    <div class="fields">
      <TimeField
        v-for="name in ['startsAt', 'endsAt'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`promo.${name}`)"
        :time-zone="timeZone"
        :hint="t('promo.timeHint', { zone: timeZone })"
        :error="errors[name]"
      />
    </div>
  </div>
</template>
