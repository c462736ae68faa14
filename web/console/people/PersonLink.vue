<script setup lang="ts">
import { RouterLink } from "vue-router";

defineProps<{ userId: string }>();
</script>

<template>
  <RouterLink :to="{ name: 'people', query: { q: userId } }"><slot>{{ userId }}</slot></RouterLink>
</template>
