<script setup lang="ts">
import type { Pages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";

defineProps<{ pages: Pages<unknown> }>();
</script>

<template>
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
