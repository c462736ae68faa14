<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "./ActionButton.vue";
import NoticeBox from "./NoticeBox.vue";

defineProps<{ busy: boolean; problem?: Problem }>();
defineEmits<{ press: [] }>();
</script>

<template>
  <div class="more stack">
    <NoticeBox v-if="problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
    <ActionButton :busy="busy" @press="$emit('press')">{{ t("state.more") }}</ActionButton>
  </div>
</template>

<style scoped>
.more {
  justify-items: center;
}
</style>
