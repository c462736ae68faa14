<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "./ActionButton.vue";
import EmptyState from "./EmptyState.vue";

defineProps<{ problem?: Pick<Problem, "code"> }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <div v-if="problem" role="alert">
    <EmptyState icon="warning-o" :title="t('state.failed')" :text="explain(problem)">
      <ActionButton @press="$emit('retry')">{{ t("state.retry") }}</ActionButton>
    </EmptyState>
  </div>
  <div v-else class="stack" role="status">
    <span class="unseen">{{ t("state.loading") }}</span>
    <div v-for="block in 2" :key="block" class="card"><VanSkeleton title :row="3" /></div>
  </div>
</template>
