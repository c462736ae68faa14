<script setup lang="ts" generic="Value extends string">
import FormField from "./FormField.vue";

defineOptions({ inheritAttrs: false });
defineProps<{
  label: string;
  options: readonly { value: Value; label: string }[];
  hint?: string;
  error?: string;
}>();
const choice = defineModel<Value>({ required: true });
</script>

<template>
  <FormField :label="label" :hint="hint" :error="error">
    <el-select
      v-model="choice"
      v-bind="$attrs"
      :validate-event="false"
      :empty-values="[undefined]"
      default-first-option
    >
      <el-option
        v-for="option in options"
        :key="option.value"
        :value="option.value"
        :label="option.label"
      />
    </el-select>
  </FormField>
</template>
