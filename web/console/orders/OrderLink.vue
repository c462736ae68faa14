<script setup lang="ts">
import { RouterLink } from "vue-router";

defineProps<{ no: string | null }>();
</script>

<template>
  <RouterLink v-if="no" :to="`/orders/${no}`"><code>{{ no }}</code></RouterLink>
</template>
