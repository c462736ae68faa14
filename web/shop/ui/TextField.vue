<script setup lang="ts">
import { computed, useId } from "vue";
import { t } from "../messages/translate.ts";

// Vant's field cannot tell a screen reader that it is required or wrong, so this wraps a native one.
defineOptions({ inheritAttrs: false });
const props = defineProps<{ label: string; optional?: boolean; error?: string; rows?: number }>();
const text = defineModel<string>({ required: true });

const id = useId();
const state = computed<object>(() => ({
  "aria-invalid": Boolean(props.error),
  "aria-describedby": props.error ? `${id}-error` : undefined,
}));
</script>

<template>
  <div class="field">
    <label :for="id">
      {{ label }} <span v-if="optional" class="muted">{{ t("form.optional") }}</span>
    </label>
    <textarea v-if="rows" :id="id" v-model="text" :rows="rows" v-bind="{ ...$attrs, ...state }" />
    <input v-else :id="id" v-model="text" v-bind="{ ...$attrs, ...state }">
    <p v-if="error" :id="`${id}-error`" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: 4px;
  align-content: start;
}

label {
  font-size: 14px;
  font-weight: 500;
}

input,
textarea {
  width: 100%;
  padding: 9px 12px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--paper);
  /* Below this size, iOS zooms in on a focused field. */
  font-size: 16px;
  resize: vertical;
}

[aria-invalid="true"] {
  border-color: var(--brand);
}

p {
  color: var(--brand);
  font-size: 13px;
}
</style>
