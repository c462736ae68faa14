<script setup lang="ts">
import { can } from "../api/session.ts";
import { t } from "../messages/translate.ts";

defineProps<{ value: string }>();
</script>

<template>
  <el-button
    v-if="can('orders:write')"
    link
    type="danger"
    :aria-label="t('blocks.blockNamed', { value })"
    >{{
      t("blocks.block")
    }}</el-button
  >
</template>
