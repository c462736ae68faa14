<script setup lang="ts" generic="Entry">
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";

const { entries = [] } = defineProps<{
  title?: string;
  entries?: readonly Entry[];
  isError?: boolean;
}>();
defineSlots<{ default?(): unknown; entry?(props: { entry: Entry }): unknown }>();

// A fault that touches everything must not push the page out of sight.
const maxShown = 5;
</script>

<template>
  <section class="banner" :class="{ error: isError }">
    <strong v-if="title">{{ title }}</strong>
    <ul v-if="entries.length > 0">
      <li v-for="(entry, index) in entries.slice(0, maxShown)" :key="index">
        <slot name="entry" :entry="entry" />
      </li>
    </ul>
    <p v-if="entries.length > maxShown">
      {{ t("warnings.more", { count: count(entries.length - maxShown) }) }}
    </p>
    <slot />
  </section>
</template>

<style scoped>
.banner {
  display: grid;
  gap: 6px;
  padding: 12px 16px;
  border: 1px solid var(--el-color-warning);
  border-radius: 8px;
  background: var(--el-color-warning-light-9);
  overflow-wrap: anywhere;
}

.error {
  border-color: currentColor;
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}

ul {
  margin: 0;
  padding-left: 20px;
}

.banner :deep(a) {
  color: inherit;
  font-weight: 600;
  text-decoration: underline;
}
</style>
