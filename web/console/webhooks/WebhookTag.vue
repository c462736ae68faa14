<script setup lang="ts">
import { t } from "../messages/translate.ts";
import type { Webhook } from "./webhook.ts";

defineProps<{ webhook: Webhook }>();
</script>

<template>
  <el-tag :type="webhook.disabled ? 'info' : 'success'" disable-transitions>{{
    t(webhook.disabled ? "webhooks.disabled" : "webhooks.enabled")
  }}</el-tag>
</template>
