<script setup lang="ts" generic="Value extends string">
defineProps<{ label: string; all: string; options: readonly { value: Value; label: string }[] }>();
const choice = defineModel<Value | "">({ required: true });
</script>

<template>
  <el-select v-model="choice" class="filter" :aria-label="label" :empty-values="[undefined]">
    <el-option value="" :label="all" />
    <el-option
      v-for="option in options"
      :key="option.value"
      :value="option.value"
      :label="option.label"
    />
  </el-select>
</template>
