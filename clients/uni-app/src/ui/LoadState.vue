<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { words } from "../words/language.ts";
import { explain } from "../words/problems.ts";
import ActionButton from "./ActionButton.vue";

defineProps<{ problem?: Problem }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <view class="empty stack">
    <view>{{ problem ? explain(problem, 0) : words.loading }}</view>
    <ActionButton v-if="problem" :label="words.retry" is-quiet @press="$emit('retry')" />
  </view>
</template>
