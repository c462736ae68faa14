<script setup lang="ts">
import { RouterLink } from "vue-router";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import NoticeBanner from "../../ui/NoticeBanner.vue";
import { staleBoards } from "./stale-boards.ts";

staleBoards.keepFresh();
</script>

<template>
  <NoticeBanner
    v-if="staleBoards.data.length > 0"
    :title="t('work.stale')"
    :entries="staleBoards.data"
    :aria-label="t('work.stale')"
  >
    <template #entry="{ entry: { campaignId, title, stale } }">
      <RouterLink class="typed" :to="{ name: 'campaign-review', params: { id: campaignId } }">
        {{ t("work.staleOn", { title, count: count(stale) }) }}
      </RouterLink>
    </template>
  </NoticeBanner>
</template>
