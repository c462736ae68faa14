<script setup lang="ts">
import type { KindName } from "../campaigns/kinds.ts";
import FormField from "../forms/FormField.vue";
import type { FieldErrors } from "../forms/field-reader.ts";
import { t } from "../messages/translate.ts";
import { actionName, challengedIn } from "./actions.ts";
import type { FairnessForm } from "./fairness-form.ts";

defineProps<{ kind: KindName; errors: FieldErrors }>();
const form = defineModel<FairnessForm>({ required: true });

const occasions = ["off", "on_signals", "always"] as const;
</script>

<template>
  <section class="card">
    <h2>{{ t("challenge.title") }}</h2>
    <div class="stack">
      <div>
        <el-radio-group v-model="form.challengeWhen" :aria-label="t('challenge.title')">
          <el-radio v-for="when in occasions" :key="when" :value="when">{{
            t(`challenge.${when}`)
          }}</el-radio>
        </el-radio-group>
        <p class="muted">{{ t("challenge.lead") }}</p>
        <p v-if="form.challengeWhen === 'on_signals'" class="muted">{{ t("challenge.signals") }}</p>
      </div>
      <FormField
        v-if="form.challengeWhen !== 'off'"
        v-slot="{ noteId }"
        :label="t('challenge.actions')"
        :error="errors['challenge.actions']"
      >
        <el-checkbox-group
          v-model="form.challenged"
          :validate-event="false"
          :aria-invalid="Boolean(errors['challenge.actions'])"
          :aria-describedby="noteId"
          tabindex="-1"
        >
          <el-checkbox v-for="action in challengedIn(kind)" :key="action" :value="action">{{
            actionName(action, kind)
          }}</el-checkbox>
        </el-checkbox-group>
      </FormField>
    </div>
  </section>
</template>
