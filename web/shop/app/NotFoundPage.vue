<script setup lang="ts">
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import { useTitle } from "./title.ts";

useTitle(() => t("notFound.title"));
</script>

<template>
  <EmptyState icon="search" heading="h1" :title="t('notFound.title')" :text="t('notFound.text')">
    <RouterLink class="link" to="/">{{ t("nav.browse") }}</RouterLink>
  </EmptyState>
</template>
