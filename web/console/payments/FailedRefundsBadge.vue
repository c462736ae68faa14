<script setup lang="ts">
import { t } from "../messages/translate.ts";
import { failedRefunds } from "./failed-refunds.ts";
</script>

<template>
  <span
    v-if="failedRefunds.data"
    class="badge"
    role="img"
    :aria-label="t('refunds.failedCount', { number: failedRefunds.data })"
    :title="t('refunds.failedCount', { number: failedRefunds.data })"
    >{{
      failedRefunds.data
    }}</span
  >
</template>

<style scoped>
.badge {
  display: inline-block;
  margin-inline-start: 4px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--el-color-danger);
  color: #fff;
  font-size: 12px;
  font-weight: 600;
  line-height: 18px;
}
</style>
