<script setup lang="ts">
import { useRoute } from "vue-router";
import { count } from "../../../../../shared/format.ts";
import { can } from "../../../../api/session.ts";
import { t } from "../../../../messages/translate.ts";
import NoticeBanner from "../../../../ui/NoticeBanner.vue";
import { repeat } from "./repeat.ts";
import { scanCounts, sendAllScans } from "./scan-queue.ts";

const route = useRoute();

// Scans are sent from any page. The door page says so if the storage cannot be read.
repeat(5000, async () => {
  if (can("tickets:admit")) await sendAllScans().catch(() => {});
});
</script>

<template>
  <NoticeBanner
    v-if="scanCounts.waiting > 0 && route.name !== 'door'"
    :title="t('gate.waiting', { count: count(scanCounts.waiting) })"
  >
    <p>{{ t("gate.keptHere") }}</p>
  </NoticeBanner>
</template>
