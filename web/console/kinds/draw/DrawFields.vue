<script setup lang="ts">
import { computed } from "vue";
import type { ItemForm } from "../../campaigns/items/item-form.ts";
import type { FieldErrors } from "../../forms/field-reader.ts";
import SelectField from "../../forms/SelectField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import type { DrawForm } from "./draw-form.ts";

const props = defineProps<{ errors: FieldErrors; prizes: readonly ItemForm[]; isFixed: boolean }>();
const form = defineModel<DrawForm>({ required: true });

const consolations = computed(() => [
  { value: "", label: t("drawRule.noConsolation") },
  ...props.prizes.map(({ key, name }) => ({ value: key.trim(), label: name || key })),
]);
</script>

<template>
  <section class="card">
    <h2>{{ t("kindCard.draw") }}</h2>
    <div class="fields">
      <TextField
        v-for="name in ['chancesPerDay', 'chancesTotal'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`drawRule.${name}`)"
        :hint="t(`drawRule.${name}Hint`)"
        :error="errors[`rules.${name}`]"
        inputmode="numeric"
      />
    </div>
    <p v-if="!(form.chancesPerDay + form.chancesTotal).trim()" class="warning" role="status">
      {{ t("drawRule.unlimited") }}
    </p>
    <div class="fields">
      <TextField
        v-model="form.maxWinsPerUser"
        :label="t('drawRule.maxWinsPerUser')"
        :hint="t(isFixed ? 'draws.frozen' : 'drawRule.maxWinsPerUserHint')"
        :error="errors['rules.maxWinsPerUser']"
        :disabled="isFixed"
        inputmode="numeric"
      />
      <SelectField
        v-model="form.consolation"
        :label="t('drawRule.consolation')"
        :hint="t(isFixed ? 'draws.frozen' : 'drawRule.consolationHint')"
        :error="errors['rules.consolation']"
        :options="consolations"
        :disabled="isFixed"
      />
    </div>
  </section>
</template>

<style scoped>
.warning {
  margin-bottom: 16px;
  color: var(--el-color-warning);
  font-weight: 600;
}
</style>
