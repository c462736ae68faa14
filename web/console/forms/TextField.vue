<script setup lang="ts">
import FormField from "./FormField.vue";

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string; error?: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <FormField v-slot="{ noteId }" :label="label" :hint="hint" :error="error">
    <el-input
      v-model="text"
      v-bind="$attrs"
      :validate-event="false"
      :aria-invalid="Boolean(error)"
      :aria-describedby="noteId"
    />
  </FormField>
</template>
