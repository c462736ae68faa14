<script setup lang="ts">
import { t } from "../messages/translate.ts";
import { minPasswordLength } from "./field-reader.ts";
import TextField from "./TextField.vue";

defineProps<{ label: string; error?: string }>();
const password = defineModel<string>({ required: true });
</script>

<template>
  <TextField
    v-model="password"
    :label="label"
    :error="error"
    :hint="t('account.passwordHint', { min: minPasswordLength })"
    type="password"
    autocomplete="new-password"
    maxlength="200"
    show-password
  />
</template>
