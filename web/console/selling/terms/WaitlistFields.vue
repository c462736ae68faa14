<script setup lang="ts">
import DurationField from "../../forms/DurationField.vue";
import SwitchField from "../../forms/SwitchField.vue";
import { t } from "../../messages/translate.ts";
import type { SectionProps, SellingForm } from "./section.ts";

defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });
</script>

<template>
  <section class="card">
    <h2>{{ t("waitlist.title") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="form.waitlist.isOn"
        :label="t('waitlist.isOn')"
        :hint="t('waitlist.hint')"
      />
      <DurationField
        v-if="form.waitlist.isOn"
        v-model="form.waitlist.offerSeconds"
        :label="t('waitlist.offerSeconds')"
        :hint="t('waitlist.offerHint')"
        :error="errors['waitlist.offerSeconds']"
      />
    </div>
  </section>
</template>
