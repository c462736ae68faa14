<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { t } from "../messages/translate.ts";
import FailedRefundsAlert from "./FailedRefundsAlert.vue";
import { failedRefunds } from "./failed-refunds.ts";
import MoneyAlert from "./MoneyAlert.vue";
import { unknownPayments } from "./unknown-payments.ts";

const route = useRoute();
const pageShowsFailed = computed<boolean>(
  () =>
    route.name === "campaign-takings" ||
    (route.name === "refunds" && route.query.status === "failed"),
);

unknownPayments.keepFresh();
</script>

<template>
  <MoneyAlert
    v-if="unknownPayments.data && route.name !== 'unknown-payments'"
    :title="t('unknownPayments.count', { number: unknownPayments.data })"
    :text="t('unknownPayments.alert')"
    :action="t('unknownPayments.show')"
    :to="{ name: 'unknown-payments', query: { status: 'open' } }"
  />
  <FailedRefundsAlert v-if="failedRefunds.data && !pageShowsFailed" :number="failedRefunds.data" />
</template>
