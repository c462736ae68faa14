<script setup lang="ts">
import { computed } from "vue";
import { RouterLink } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import NoticeBanner from "../ui/NoticeBanner.vue";
import { alerts } from "./alerts.ts";

const ofAudits = computed(() => alerts.data.filter(({ type }) => type !== "beacon"));
const ofBeacons = computed(() => alerts.data.filter(({ type }) => type === "beacon"));
</script>

<template>
  <NoticeBanner
    v-if="ofAudits.length > 0"
    :title="t('alerts.title')"
    :entries="ofAudits"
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
  <NoticeBanner
    v-if="ofBeacons.length > 0"
    :title="t('alerts.beacon')"
    :entries="ofBeacons"
    role="alert"
  >
    <template #entry="{ entry: { campaignId, title, since, problems } }">
      <RouterLink class="typed" :to="`/campaigns/${campaignId}`">{{ title }}</RouterLink>
      · {{ t("alerts.since", { time: dateTime(since) }) }} ·
      <span lang="en">{{ problems[0] }}</span>
    </template>
    <p>{{ t("alerts.beaconAdvice") }}</p>
  </NoticeBanner>
</template>
