<script setup lang="ts">
// Left undefined, `disabled` follows the form's.
const { disabled = undefined } = defineProps<{
  label: string;
  hint?: string;
  disabled?: boolean;
}>();
const isOn = defineModel<boolean>({ required: true });
</script>

<template>
  <div>
    <el-checkbox v-model="isOn" :disabled="disabled">{{ label }}</el-checkbox>
    <p v-if="hint" class="muted">{{ hint }}</p>
  </div>
</template>
