<script setup lang="ts" generic="Row">
import type { Pages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import DataTable from "./DataTable.vue";
import LoadState from "./LoadState.vue";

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
  <nav
    v-if="pages.trail.value.length > 0 || pages.load.data?.nextCursor"
    class="row"
    :aria-label="t('general.pages')"
  >
    <el-button :disabled="pages.trail.value.length === 0" @click="pages.previous()">
      {{ t("general.previous") }}
    </el-button>
    <span role="status">{{ t("general.page", { page: pages.trail.value.length + 1 }) }}</span>
    <el-button :disabled="!pages.load.data?.nextCursor" @click="pages.next()">
      {{ t("general.next") }}
    </el-button>
  </nav>
</template>

<style scoped>
.empty {
  padding-block: 56px;
  text-align: center;
}
</style>
