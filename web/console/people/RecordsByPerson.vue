<script setup lang="ts" generic="Row">
import { Refresh } from "@element-plus/icons-vue";
import type { Pages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageTurner from "../ui/PageTurner.vue";
import SearchBox from "../ui/SearchBox.vue";

/** Pages of a campaign's records, which can be narrowed to one person. */
defineProps<{ pages: Pages<Row>; empty: string }>();
defineSlots<{ buttons?(): unknown; default(props: { rows: readonly Row[] }): unknown }>();
const userId = defineModel<string>({ required: true });
</script>

<template>
  <div class="stack">
    <div class="row">
      <SearchBox
        v-model="userId"
        :label="t('people.filter')"
        :max-length="300"
        @repeat="pages.load.reload()"
      />
      <el-button :icon="Refresh" @click="pages.load.reload()">{{ t("general.refresh") }}</el-button>
      <slot name="buttons" />
    </div>
    <LoadState v-slot="{ data: page }" :load="pages.load">
      <p v-if="page.data.length === 0" class="card muted">{{ empty }}</p>
      <slot v-else :rows="page.data" />
    </LoadState>
    <PageTurner :pages="pages" />
  </div>
</template>
