<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import { subjects } from "../../../src/core/fairness.ts";
import { can } from "../api/session.ts";
import { type KindName, kinds } from "../campaigns/kinds.ts";
import type { FieldErrors } from "../forms/field-reader.ts";
import SelectField from "../forms/SelectField.vue";
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";
import { actionName, limitedIn } from "./actions.ts";
import type { FairnessForm } from "./fairness-form.ts";

const props = defineProps<{ kind: KindName; errors: FieldErrors }>();
const rules = defineModel<FairnessForm["rateRules"]>({ required: true });

const maxRules = 20;

function add(): void {
  const [action] = kinds[props.kind].actions;
  rules.value.push({ action, subject: "user", count: "5", seconds: "60" });
}
</script>

<template>
  <section class="card">
    <h2>{{ t("rateRules.title") }}</h2>
    <div class="stack">
      <p class="muted">{{ t("rateRules.lead") }}</p>
      <fieldset
        v-for="(rule, index) in rules"
        :key="index"
        :aria-label="t('rateRules.nth', { n: index + 1 })"
      >
        <SelectField
          v-model="rule.action"
          :label="t('rateRules.action')"
          :options="limitedIn(kind).map((value) => ({ value, label: actionName(value, kind) }))"
        />
        <SelectField
          v-model="rule.subject"
          :label="t('rateRules.subject')"
          :options="subjects.map((value) => ({ value, label: t(`subject.${value}`) }))"
        />
        <TextField
          v-for="name in ['count', 'seconds'] as const"
          :key="name"
          v-model="rule[name]"
          :label="t(`rateRules.${name}`)"
          :error="errors[`rateRules[${index}].${name}`]"
          inputmode="numeric"
        />
        <el-button v-if="can('campaigns:write')" @click="rules.splice(index, 1)">{{
          t("general.remove")
        }}</el-button>
      </fieldset>
      <div v-if="can('campaigns:write')">
        <el-button :icon="Plus" :disabled="rules.length >= maxRules" @click="add">{{
          t("rateRules.add")
        }}</el-button>
      </div>
      <p v-else-if="rules.length === 0">{{ t("rateRules.none") }}</p>
    </div>
  </section>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  column-gap: 12px;
  margin: 0;
  padding: 0;
  border: 0;
}

@media (min-width: 700px) {
  fieldset {
    grid-template-columns: 2fr 1.4fr 1fr 1fr auto;
  }

  fieldset > .el-button {
    margin-top: 30px;
  }
}
</style>
