<script setup lang="ts" generic="Data">
import type { Load } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import ProblemAlert from "./ProblemAlert.vue";

defineProps<{ load: Load<Data> }>();
defineSlots<{ default?(props: { data: Data }): unknown }>();
</script>

<template>
  <ProblemAlert v-if="load.problem" :problem="load.problem">
    <el-button :loading="load.isLoading" @click="load.reload()">{{ t("general.retry") }}</el-button>
  </ProblemAlert>
  <slot v-if="load.data !== undefined" :data="load.data" />
  <div v-else-if="!load.problem" class="card" role="status" :aria-label="t('general.loading')">
    <el-skeleton :rows="3" animated />
  </div>
</template>
