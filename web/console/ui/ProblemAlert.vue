<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { type Explanations, explain } from "../messages/explain.ts";

defineProps<{ problem: Problem; explanations?: Explanations }>();
</script>

<template>
  <div class="problem row spread">
    <p role="alert">{{ explain(problem, explanations) }}</p>
    <slot />
  </div>
</template>

<style scoped>
.problem {
  padding: 10px 14px;
  border-radius: 8px;
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}
</style>
