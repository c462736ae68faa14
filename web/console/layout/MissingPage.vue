<script setup lang="ts">
import { t } from "../messages/translate.ts";
import LinkButton from "../ui/LinkButton.vue";
import PageHeader from "../ui/PageHeader.vue";
</script>

<template>
  <PageHeader :title="t('general.missing')" :lead="t('problem.not_found')" />
  <div><LinkButton to="/">{{ t("general.home") }}</LinkButton></div>
</template>
