<script setup lang="ts">
import TextField from "./TextField.vue";

// The browser's own input, because Element Plus's picker works in the device's zone.
defineProps<{ label: string; hint?: string; error?: string; isInMinutes?: boolean }>();
const wallTime = defineModel<string>({ required: true });
</script>

<template>
  <TextField
    v-model="wallTime"
    :label="label"
    :hint="hint"
    :error="error"
    type="datetime-local"
    :step="isInMinutes ? undefined : 'any'"
    max="9999-12-30T00:00"
  />
</template>
