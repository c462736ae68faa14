<script setup lang="ts">
import PersonLink from "../../people/PersonLink.vue";

defineProps<{ userId: string; name?: string | null }>();
</script>

<template>
  <PersonLink :user-id="userId" :name="name" />
</template>
