<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import LinkButton from "../ui/LinkButton.vue";

defineProps<{ title: string; text: string; action: string; to: RouteLocationRaw }>();
</script>

<template>
  <div class="waiting row spread">
    <p><strong>{{ title }}</strong> · {{ text }}</p>
    <LinkButton :to="to">{{ action }}</LinkButton>
  </div>
</template>

<style scoped>
.waiting {
  padding: 10px 14px;
  border-radius: 8px;
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}
</style>
