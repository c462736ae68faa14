<script setup lang="ts">
import { pictureUrl } from "../app/client.ts";
import { say } from "./messages.ts";

defineProps<{ id: string }>();
</script>

<template>
  <a :href="pictureUrl(id)" target="_blank" rel="noopener">
    <img :src="pictureUrl(id)" :alt="say('submit.shown')" width="96" height="96">
  </a>
</template>

<style scoped>
a {
  flex: none;
}

img {
  display: block;
  border-radius: 10px;
  object-fit: cover;
}
</style>
