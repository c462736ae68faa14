<script setup lang="ts">
import SwitchField from "../../forms/SwitchField.vue";
import TimeField from "../../forms/TimeField.vue";
import { t } from "../../messages/translate.ts";
import type { SectionProps, SellingForm } from "./section.ts";

defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("registration.title") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="form.registration.isOn"
        :label="t('registration.isOn')"
        :hint="t('registration.hint')"
      />
      <TimeField
        v-if="form.registration.isOn"
        v-model="form.registration.closesAt"
        :label="t('registration.closesAt')"
        :time-zone="form.timeZone"
        :hint="t('registration.closesAtHint', { zone: form.timeZone })"
        :error="errors['registration.closesAt']"
      />
    </div>
  </section>
</template>
