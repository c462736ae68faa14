<script setup lang="ts" generic="Row">
import type { Pages } from "../api/use-pages.ts";
import DataTable from "./DataTable.vue";
import LoadState from "./LoadState.vue";
import PageTurner from "./PageTurner.vue";

defineProps<{ pages: Pages<Row>; label: string; empty: string }>();
defineSlots<{ head(): unknown; default(props: { row: Row }): unknown }>();
</script>

<template>
  <LoadState v-slot="{ data: page }" :load="pages.load">
    <p v-if="page.data.length === 0" class="card muted empty">{{ empty }}</p>
    <DataTable v-else :label="label">
      <template #head><slot name="head" /></template>
      <tr v-for="(row, index) in page.data" :key="index">
        <slot :row="row" />
      </tr>
    </DataTable>
  </LoadState>
  <PageTurner :pages="pages" />
</template>

<style scoped>
.empty {
  padding-block: 56px;
  text-align: center;
}
</style>
