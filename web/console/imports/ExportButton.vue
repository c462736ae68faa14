<script setup lang="ts">
import { Download } from "@element-plus/icons-vue";
import { api } from "../api/client.ts";

defineProps<{
  campaignId: string;
  what:
    | "orders"
    | "ledger"
    | "earnings"
    | "bargains"
    | "draws"
    | "attendees"
    | "attendees-with-documents";
}>();
</script>

<template>
  <el-button
    tag="a"
    :icon="Download"
    :href="api.urlOf(`/v1/admin/campaigns/{id}/${what}.csv`, { id: campaignId })"
    download
  >
    <slot />
  </el-button>
</template>
