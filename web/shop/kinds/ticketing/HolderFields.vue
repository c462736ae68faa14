<script setup lang="ts">
import TextField from "../../ui/TextField.vue";
import { say } from "./messages.ts";
import type { Holder } from "./ticket-draft.ts";

defineProps<{ place: string; faults?: Partial<Holder> }>();
const holder = defineModel<Holder>({ required: true });
</script>

<template>
  <fieldset>
    <legend>{{ place }}</legend>
    <TextField
      :model-value="holder.name"
      :label="say('holder.name')"
      :error="faults?.name"
      required
      maxlength="100"
      autocomplete="off"
      @update:model-value="holder = { ...holder, name: $event }"
    />
    <TextField
      :model-value="holder.document"
      :label="say('holder.document')"
      :error="faults?.document"
      required
      maxlength="64"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      @update:model-value="holder = { ...holder, document: $event }"
    />
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 8px 12px;
  margin: 0;
  padding: 8px 12px 12px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

legend {
  padding: 0 4px;
  font-size: 14px;
  font-weight: 600;
}
</style>
