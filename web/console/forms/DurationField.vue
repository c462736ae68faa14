<script setup lang="ts">
import { computed } from "vue";
import { parseWhole } from "../../shared/amounts.ts";
import { locale } from "../../shared/language.ts";
import { t } from "../messages/translate.ts";
import TextField from "./TextField.vue";

const props = defineProps<{ label: string; hint: string; error?: string }>();
const typed = defineModel<string>({ required: true });

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Nobody reads 604800 as a week. */
const note = computed(() => {
  const seconds = parseWhole(typed.value) ?? 0;
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? [];
  if (!size) return props.hint;
  const time = (seconds / size).toLocaleString(locale.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 2,
  });
  return t("field.duration", { time, hint: props.hint });
});
</script>

<template>
  <TextField v-model="typed" :label="label" :hint="note" :error="error" inputmode="numeric" />
</template>
