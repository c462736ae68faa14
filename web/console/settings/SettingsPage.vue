<script setup lang="ts">
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageHeader from "../ui/PageHeader.vue";
import SettingsForm from "./SettingsForm.vue";

const load = useLoad(() => api.get("/v1/shop"));
</script>

<template>
  <PageHeader :title="t('section.settings')" :lead="t('settings.lead')" />
  <LoadState v-slot="{ data }" :load="load"><SettingsForm :profile="data" /></LoadState>
</template>
