<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../shared/format.ts";
import { backgroundRead } from "../api/background-read.ts";
import { api } from "../api/client.ts";
import { t } from "../messages/translate.ts";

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
  <div v-if="warnings.data.length > 0" class="banner" role="alert">
    <p v-if="noSmsUntil">{{ t("setUpWarning.smsBudget", { time: dateTime(noSmsUntil) }) }}</p>
    <p v-if="addresses">{{ t("setUpWarning.proxy", { addresses }) }}</p>
  </div>
</template>

<style scoped>
.banner {
  display: grid;
  gap: 6px;
  padding: 12px 16px;
  border: 1px solid var(--el-color-warning);
  border-radius: 8px;
  background: var(--el-color-warning-light-9);
  overflow-wrap: anywhere;
}
</style>
