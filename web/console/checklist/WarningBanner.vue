<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../shared/format.ts";
import { backgroundRead } from "../api/background-read.ts";
import { api } from "../api/client.ts";
import { t } from "../messages/translate.ts";
import NoticeBanner from "../ui/NoticeBanner.vue";

const warnings = backgroundRead<Answer<"listWarnings">["data"]>("campaigns:read", [], async () => {
  const page = await api.getQuietly("/v1/admin/warnings");
  return page.ok ? page.data.data : undefined;
});
warnings.keepFresh();

const addresses = computed(() => warnings.data.flatMap(({ address }) => address ?? []).join(", "));
const noSmsUntil = computed(
  () => warnings.data.find(({ type }) => type === "sms_budget_spent")?.until,
);
</script>

<template>
  <NoticeBanner v-if="warnings.data.length > 0" role="alert">
    <p v-if="noSmsUntil">{{ t("setUpWarning.smsBudget", { time: dateTime(noSmsUntil) }) }}</p>
    <p v-if="addresses">{{ t("setUpWarning.proxy", { addresses }) }}</p>
  </NoticeBanner>
</template>
