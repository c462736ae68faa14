<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import { t } from "../messages/translate.ts";

const props = defineProps<{ title: string; secret: string; lead?: string }>();
const emit = defineEmits<{ close: [] }>();
const shown = useTemplateRef<HTMLElement>("shown");
const outcome = ref<"copied" | "copyByHand">();

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(props.secret);
    outcome.value = "copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    if (shown.value) getSelection()?.selectAllChildren(shown.value);
    outcome.value = "copyByHand";
  }
}
</script>

<template>
  <el-dialog
    :model-value="true"
    :title="title"
    :close-on-click-modal="false"
    :before-close="() => emit('close')"
    append-to-body
  >
    <div class="stack">
      <p>{{ lead ?? t("keys.shownOnce") }}</p>
      <code ref="shown" class="secret">{{ secret }}</code>
      <div class="row">
        <el-button type="primary" @click="copy">{{ t("keys.copy") }}</el-button>
        <el-button @click="emit('close')">{{ t("keys.done") }}</el-button>
        <span role="status">{{ outcome && t(`keys.${outcome}`) }}</span>
      </div>
    </div>
  </el-dialog>
</template>

<style scoped>
.secret {
  padding: 12px;
  border-radius: 6px;
  background: var(--ground);
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
