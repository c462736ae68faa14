<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import { t } from "../messages/translate.ts";
import ActionButton from "./ActionButton.vue";

const props = defineProps<{ label: string; text: string }>();

const input = useTemplateRef<HTMLInputElement>("input");
const outcome = ref<"done" | "failed">();

async function copy(): Promise<void> {
  input.value?.select();
  // On plain HTTP, and inside some apps, only the older way is there.
  const isCopied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(props.text).then(
      () => true,
      () => false,
    ));
  outcome.value = isCopied ? "done" : "failed";
}
</script>

<template>
  <div>
    <div class="spread">
      <input ref="input" readonly :value="text" :aria-label="label">
      <ActionButton class="copy" @press="copy">{{ t("copy.button") }}</ActionButton>
    </div>
    <p class="muted" role="status">{{ outcome && t(`copy.${outcome}`) }}</p>
  </div>
</template>

<style scoped>
.spread {
  gap: 8px;
}

input {
  flex: 1;
  min-width: 0;
  height: 44px;
  padding: 0 12px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--page);
  /* Below this size, iOS zooms in on a focused field. */
  font-size: 16px;
  text-overflow: ellipsis;
}

.copy {
  flex: none;
}
</style>
