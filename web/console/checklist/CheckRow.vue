<script setup lang="ts">
import { t } from "../messages/translate.ts";
import { type Check, titleOf, tones, verdictOf } from "./checks.ts";

defineProps<{ result: Check }>();
</script>

<template>
  <section class="check" :aria-label="titleOf(result)">
    <div class="words" aria-live="polite">
      <div class="row spread">
        <h3>{{ titleOf(result) }}</h3>
        <el-tag :type="tones[result.status]" disable-transitions>{{
          t(`checkStatus.${result.status}`)
        }}</el-tag>
      </div>
      <p>{{ verdictOf(result) }}</p>
      <p v-if="result.detail" class="row">
        <span class="muted">{{ t("checklist.seen") }}</span>
        <code lang="en">{{ result.detail }}</code>
      </p>
      <p v-if="result.variables.length > 0" class="row">
        <span class="muted">{{ t("checklist.settings") }}</span>
        <code v-for="variable in result.variables" :key="variable">{{ variable }}</code>
      </p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.check {
  display: grid;
  gap: 10px;
  padding: 12px 0;
  border-top: 1px solid var(--line);
}

.check:last-child {
  padding-bottom: 0;
}

.words {
  display: grid;
  gap: 4px;
  overflow-wrap: anywhere;
}

h3 {
  margin: 0;
  font-size: 14px;
}
</style>
