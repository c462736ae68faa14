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
    <h2>{{ t("presale.title") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="form.requiresCode"
        :label="t('presale.isOn')"
        :hint="t('presale.hint')"
      />
      <TimeField
        v-if="form.requiresCode"
        v-model="form.requiresCodeUntil"
        :label="t('presale.until')"
        :time-zone="form.timeZone"
        :hint="t('presale.untilHint', { zone: form.timeZone })"
        :error="errors.requiresCodeUntil"
      />
    </div>
  </section>
</template>
