<script setup lang="ts">
import { Picture as PictureIcon } from "@element-plus/icons-vue";
import { api } from "../api/client.ts";

const { size = 40, alt = "" } = defineProps<{ id?: string | null; size?: number; alt?: string }>();
</script>

<template>
  <img
    v-if="id"
    class="thumb"
    :src="api.urlOf('/v1/pictures/{id}', { id })"
    :alt="alt"
    :width="size"
    :height="size"
    loading="lazy"
  >
  <span
    v-else
    class="thumb"
    :style="{ width: `${size}px`, height: `${size}px` }"
    aria-hidden="true"
  >
    <el-icon :size="18"><PictureIcon /></el-icon>
  </span>
</template>

<style scoped>
.thumb {
  display: grid;
  flex: none;
  place-items: center;
  border-radius: 6px;
  background: var(--ground);
  color: var(--el-border-color);
  object-fit: cover;
}
</style>
