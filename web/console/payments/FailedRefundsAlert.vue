<script setup lang="ts">
import { t } from "../messages/translate.ts";
import LinkButton from "../ui/LinkButton.vue";

defineProps<{ number: string; campaignId?: string }>();
</script>

<template>
  <div class="failed row spread">
    <p>
      <strong>{{ t("refunds.failedCount", { number }) }}</strong>
      · {{ t("refunds.stillOwed") }}
    </p>
    <LinkButton :to="{ name: 'refunds', query: { status: 'failed', campaign: campaignId } }">
      {{ t("refunds.showFailed") }}
    </LinkButton>
  </div>
</template>

<style scoped>
.failed {
  padding: 10px 14px;
  border-radius: 8px;
  background: var(--el-color-error-light-9);
  color: var(--el-color-error);
}
</style>
