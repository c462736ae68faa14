<script setup lang="ts">
import GroupError from "../../forms/GroupError.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import type { SectionProps, SellingForm } from "./section.ts";

defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });

// A stored item is named by its key. One that is in this form shows the error itself.
const storedItemsRate = /^items\[".*\.taxRatePpm$/;
</script>

<template>
  <section class="card">
    <h2>{{ t("tax.title") }}</h2>
    <div class="stack">
      <SwitchField v-model="form.tax.isOn" :label="t('tax.isOn')" />
      <GroupError :errors="errors" :field="storedItemsRate" />
      <div v-if="form.tax.isOn">
        <div class="fields">
          <TextField
            v-model="form.tax.name"
            :label="t('tax.name')"
            :hint="t('tax.nameHint')"
            :error="errors['tax.name']"
            maxlength="100"
          />
          <TextField
            v-model="form.tax.percent"
            :label="t('tax.percent')"
            :hint="t('tax.percentHint')"
            :error="errors['tax.ratePpm']"
            inputmode="decimal"
          />
        </div>
        <el-radio-group v-model="form.tax.included" :aria-label="t('tax.title')">
          <el-radio :value="true">{{ t("tax.included") }}</el-radio>
          <el-radio :value="false">{{ t("tax.added") }}</el-radio>
        </el-radio-group>
      </div>
    </div>
  </section>
</template>
