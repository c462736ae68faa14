<script setup lang="ts">
import { computed } from "vue";
import type { FieldErrors } from "./field-reader.ts";

/** For what is wrong with several fields together. */
const { errors, field } = defineProps<{ errors: FieldErrors; field: string | RegExp }>();
const error = computed(() =>
  typeof field === "string"
    ? errors[field]
    : Object.entries(errors).find(([name]) => field.test(name))?.[1],
);
</script>

<template>
  <p v-if="error" role="alert" tabindex="-1" data-invalid>{{ error }}</p>
</template>

<style scoped>
p {
  margin-bottom: 12px;
  color: var(--el-color-danger);
}
</style>
