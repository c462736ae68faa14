<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { ref } from "vue";
import LoadState from "../ui/LoadState.vue";
import { savedViews } from "./saved-views.ts";

// While a page cannot be had, what is saved on the device is shown in its place.
defineProps<{ problem?: Pick<Problem, "code"> }>();
defineEmits<{ retry: [] }>();

// On a crowded network, a call can take most of a minute to fail.
const isSlow = ref(!navigator.onLine);
setTimeout(() => (isSlow.value = true), 2000);
</script>

<template>
  <div class="stack">
    <template v-if="problem || isSlow">
      <component :is="view" v-for="({ view }, at) in savedViews" :key="at" />
    </template>
    <LoadState :problem="problem" @retry="$emit('retry')" />
  </div>
</template>
