<script setup lang="ts">
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";

/** Why something is being done to a person, for the log. */
defineProps<{ error?: string }>();
const reason = defineModel<string>({ required: true });
</script>

<template>
  <TextField
    v-model="reason"
    :label="t('detail.reason')"
    :hint="t('people.reasonHint')"
    :error="error"
    maxlength="500"
  />
</template>
