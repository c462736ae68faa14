<script setup lang="ts">
import { t } from "../messages/translate.ts";
import { exactTime } from "../ui/times.ts";
import type { Delivery } from "./webhook.ts";

defineProps<{ delivery: Delivery }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <el-dialog
    :model-value="true"
    :title="delivery.type"
    :before-close="() => emit('close')"
    append-to-body
  >
    <div class="stack">
      <code class="typed">webhook-id: msg_{{ delivery.id }}</code>
      <div>
        <h2>{{ t("deliveries.attempts") }}</h2>
        <p v-if="delivery.attempts.length === 0" class="muted">{{ t("deliveries.noAttempts") }}</p>
        <dl v-else class="facts">
          <template v-for="({ at, outcome }, index) in delivery.attempts" :key="index">
            <dt>{{ exactTime(at) }}</dt>
            <dd lang="en">{{ outcome }}</dd>
          </template>
        </dl>
      </div>
      <div>
        <h2>{{ t("deliveries.body") }}</h2>
        <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. -->
        <section class="body" tabindex="0" :aria-label="t('deliveries.body')">
          <code class="typed">{{ JSON.stringify(JSON.parse(delivery.body), null, 2) }}</code>
        </section>
      </div>
      <div><el-button @click="emit('close')">{{ t("keys.done") }}</el-button></div>
    </div>
  </el-dialog>
</template>

<style scoped>
h2 {
  margin-bottom: 6px;
}

.body {
  max-height: 36vh;
  padding: 12px;
  overflow-y: auto;
  border-radius: 6px;
  background: var(--ground);
}
</style>
