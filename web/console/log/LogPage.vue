<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PageHeader from "../ui/PageHeader.vue";
import LogTable from "./LogTable.vue";

const pages = usePages((query) => api.get("/v1/admin/log", { query }));
</script>

<template>
  <PageHeader :title="t('section.log')" :lead="t('log.lead')">
    <el-button :icon="Refresh" @click="pages.load.reload()">{{ t("general.refresh") }}</el-button>
  </PageHeader>
  <LogTable :pages="pages" :label="t('section.log')" has-links />
</template>
