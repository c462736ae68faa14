<script setup lang="ts">
import { t } from "../messages/translate.ts";
import MoneyAlert from "./MoneyAlert.vue";

defineProps<{ number: string; campaignId?: string }>();
</script>

<template>
  <MoneyAlert
    :title="t('refunds.failedCount', { number })"
    :text="t('refunds.stillOwed')"
    :action="t('refunds.showFailed')"
    :to="{ name: 'refunds', query: { status: 'failed', campaign: campaignId } }"
  />
</template>
