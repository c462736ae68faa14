<script setup lang="ts">
import { computed } from "vue";
import { t } from "../messages/translate.ts";
import TextField from "./TextField.vue";
import { fromWallTime, joinWallTime, splitWallTime } from "./wall-time.ts";

// The browser's own input, because Element Plus's picker works in the device's zone.
const { timeZone } = defineProps<{
  label: string;
  timeZone: string;
  hint?: string;
  error?: string;
  disabled?: boolean;
  isInMinutes?: boolean;
}>();
const wallTime = defineModel<string>({ required: true });
const typed = computed(() => splitWallTime(wallTime.value));
const offsets = computed(() => offsetsAt(typed.value.clock));

function offsetsAt(clock: string): readonly string[] | undefined {
  const reading = fromWallTime(clock, timeZone);
  return "instant" in reading ? reading.offsets : undefined;
}

function change(clock: string, isSecond: boolean): void {
  wallTime.value = joinWallTime(clock, isSecond && offsetsAt(clock) !== undefined);
}
</script>

<template>
  <div>
    <TextField
      :model-value="typed.clock"
      :label="label"
      :hint="hint"
      :error="error"
      :disabled="disabled || undefined"
      type="datetime-local"
      :step="isInMinutes ? undefined : 'any'"
      max="9999-12-30T00:00"
      @update:model-value="change($event, typed.isSecond)"
    />
    <el-form-item v-if="offsets" :label="t('field.time.repeated', { label })">
      <el-radio-group
        :model-value="typed.isSecond"
        :disabled="disabled || undefined"
        @update:model-value="change(typed.clock, $event === true)"
      >
        <el-radio :value="false">{{
          t("field.time.first", { offset: offsets[0] ?? "" })
        }}</el-radio>
        <el-radio :value="true">{{
          t("field.time.second", { offset: offsets[1] ?? "" })
        }}</el-radio>
      </el-radio-group>
    </el-form-item>
  </div>
</template>
