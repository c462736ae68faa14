<script setup lang="ts">
import { RouterLink } from "vue-router";
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { staleBoards } from "./stale-boards.ts";

const maxShown = 5;

staleBoards.keepFresh();
</script>

<template>
  <aside v-if="staleBoards.data.length > 0" class="banner row" :aria-label="t('work.stale')">
    <strong>{{ t("work.stale") }}</strong>
    <RouterLink
      v-for="{ campaignId, title, stale } in staleBoards.data.slice(0, maxShown)"
      :key="campaignId"
      class="typed"
      :to="{ name: 'campaign-review', params: { id: campaignId } }"
    >
      {{ t("work.staleOn", { title, count: count(stale) }) }}
    </RouterLink>
    <span v-if="staleBoards.data.length > maxShown">
      {{ t("alerts.more", { count: count(staleBoards.data.length - maxShown) }) }}
    </span>
  </aside>
</template>

<style scoped>
.banner {
  padding: 10px 16px;
  border: 1px solid var(--el-color-warning);
  border-radius: 8px;
  background: var(--el-color-warning-light-9);
}

a {
  color: inherit;
  text-decoration: underline;
}
</style>
