<script setup lang="ts" generic="Code extends string">
import FormField from "./FormField.vue";

/** Any number of the API's own words, each with a line that explains it. */
defineProps<{
  label: string;
  error?: string;
  codes: readonly Code[];
  meaningOf: (code: Code) => string;
  inColumns?: boolean;
}>();
const chosen = defineModel<Code[]>({ required: true });
</script>

<template>
  <FormField :label="label" :error="error">
    <el-checkbox-group
      v-model="chosen"
      class="choices"
      :class="{ columns: inColumns }"
      :validate-event="false"
    >
      <el-checkbox v-for="code in codes" :key="code" :value="code">
        <code>{{ code }}</code>
        <span class="meaning muted">{{ meaningOf(code) }}</span>
      </el-checkbox>
    </el-checkbox-group>
  </FormField>
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  width: 100%;
}
</style>
