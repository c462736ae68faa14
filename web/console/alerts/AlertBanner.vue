<script setup lang="ts">
import { RouterLink } from "vue-router";
import { count, dateTime } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { alerts } from "./alerts.ts";

// A fault that touches every campaign must not push the page out of sight.
const maxShown = 5;
</script>

<template>
  <div v-if="alerts.data.length > 0" class="banner" role="alert">
    <strong>{{ t("alerts.title") }}</strong>
    <ul>
      <li
        v-for="{ type, campaignId, title, status, since } in alerts.data.slice(0, maxShown)"
        :key="campaignId"
      >
        <RouterLink class="typed" :to="{ name: 'campaign-audit', params: { id: campaignId } }">{{
          title
        }}</RouterLink>
        · {{ t(`alerts.${type}`) }} · {{ t("alerts.since", { time: dateTime(since) }) }}
        <strong v-if="type === 'mismatch' && status === 'published'">
          · {{ t("alerts.notPaused") }}</strong
        >
      </li>
    </ul>
    <p v-if="alerts.data.length > maxShown">
      {{ t("alerts.more", { count: count(alerts.data.length - maxShown) }) }}
    </p>
    <p>{{ t("alerts.advice") }}</p>
  </div>
</template>

<style scoped>
.banner {
  display: grid;
  gap: 6px;
  padding: 12px 16px;
  border: 1px solid currentColor;
  border-radius: 8px;
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}

ul {
  margin: 0;
  padding-left: 20px;
}

a {
  color: inherit;
  font-weight: 600;
  text-decoration: underline;
}
</style>
