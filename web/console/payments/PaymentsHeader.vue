<script setup lang="ts">
import { RouterLink } from "vue-router";
import { t } from "../messages/translate.ts";
import PageHeader from "../ui/PageHeader.vue";
import FailedRefundsBadge from "./FailedRefundsBadge.vue";
import { failedRefunds } from "./failed-refunds.ts";
import ProviderList from "./ProviderList.vue";
import { unknownPayments } from "./unknown-payments.ts";

void failedRefunds.refresh();
void unknownPayments.refresh();
</script>

<template>
  <PageHeader :title="t('section.payments')" :lead="t('payments.lead')" />
  <ProviderList />
  <nav class="tabs" :aria-label="t('section.payments')">
    <RouterLink :to="{ name: 'payments' }">{{ t("payments.payments") }}</RouterLink>
    <RouterLink :to="{ name: 'refunds' }">
      {{ t("payments.refunds") }}
      <FailedRefundsBadge />
    </RouterLink>
    <RouterLink :to="{ name: 'unknown-payments' }">{{ t("unknownPayments.tab") }}</RouterLink>
  </nav>
</template>
