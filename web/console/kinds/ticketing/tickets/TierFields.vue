<script setup lang="ts">
import type { ItemFieldProps, ItemForm } from "../../../campaigns/items/item-form.ts";
import FormField from "../../../forms/FormField.vue";
import { t } from "../../../messages/translate.ts";

defineProps<ItemFieldProps>();
const form = defineModel<ItemForm>({ required: true });
</script>

<template>
  <FormField :label="t('tiers.placing')" :hint="form.isSeated ? t('tiers.seatedHint') : undefined">
    <el-radio-group v-model="form.isSeated" :disabled="!isNew" :validate-event="false">
      <el-radio :value="false">{{ t("tickets.standing") }}</el-radio>
      <el-radio :value="true">{{ t("tiers.seated") }}</el-radio>
    </el-radio-group>
  </FormField>
</template>
