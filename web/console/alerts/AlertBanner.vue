<script setup lang="ts">
import { RouterLink } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import NoticeBanner from "../ui/NoticeBanner.vue";
import { alerts } from "./alerts.ts";
</script>

<template>
  <NoticeBanner
    v-if="alerts.data.length > 0"
    :title="t('alerts.title')"
    :entries="alerts.data"
    role="alert"
    is-error
  >
    <template #entry="{ entry: { type, campaignId, title, status, since } }">
      <RouterLink class="typed" :to="{ name: 'campaign-audit', params: { id: campaignId } }">{{
        title
      }}</RouterLink>
      · {{ t(`alerts.${type}`) }} · {{ t("alerts.since", { time: dateTime(since) }) }}
      <strong v-if="type === 'mismatch' && status === 'published'">
        · {{ t("alerts.notPaused") }}</strong
      >
    </template>
    <p>{{ t("alerts.advice") }}</p>
  </NoticeBanner>
</template>
