<script setup lang="ts">
import { RouterLink } from "vue-router";

defineProps<{ userId: string; name?: string | null }>();
</script>

<template>
  <RouterLink :to="{ name: 'orders', query: { q: userId } }">
    {{ name ? `${name} (${userId})` : userId }}
  </RouterLink>
</template>
