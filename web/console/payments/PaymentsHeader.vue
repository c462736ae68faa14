<script setup lang="ts">
import { computed } from "vue";
import { RouterLink, useRoute } from "vue-router";
import { t } from "../messages/translate.ts";
import PageHeader from "../ui/PageHeader.vue";
import FailedRefundsAlert from "./FailedRefundsAlert.vue";
import FailedRefundsBadge from "./FailedRefundsBadge.vue";
import { failedRefunds } from "./failed-refunds.ts";
import ProviderList from "./ProviderList.vue";

const route = useRoute();
const isShowingFailed = computed(() => route.name === "refunds" && route.query.status === "failed");

void failedRefunds.refresh();
</script>

<template>
  <PageHeader :title="t('section.payments')" :lead="t('payments.lead')" />
  <ProviderList />
  <FailedRefundsAlert v-if="failedRefunds.data && !isShowingFailed" :number="failedRefunds.data" />
  <nav class="tabs" :aria-label="t('section.payments')">
    <RouterLink :to="{ name: 'payments' }">{{ t("payments.payments") }}</RouterLink>
    <RouterLink :to="{ name: 'refunds' }">
      {{ t("payments.refunds") }}
      <FailedRefundsBadge />
    </RouterLink>
  </nav>
</template>
