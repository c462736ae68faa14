<script setup lang="ts">
import { ref } from "vue";
import { pictureUrl } from "../app/client.ts";

defineProps<{ id?: string | null; alt?: string; square?: boolean }>();

const brokenId = ref<string | null>();
</script>

<template>
  <div class="frame" :class="{ square }">
    <img
      v-if="id && id !== brokenId"
      :src="pictureUrl(id)"
      :alt="alt ?? ''"
      loading="lazy"
      @error="brokenId = id"
    >
    <VanIcon v-else class="blank" name="bag-o" aria-hidden="true" />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  overflow: hidden;
  background: #efece8;
}

/* Older phones have no aspect-ratio. */
.frame::before {
  display: block;
  padding-top: 62.5%;
  content: "";
}

.square::before {
  padding-top: 100%;
}

img,
.frame .blank {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.frame .blank {
  display: grid;
  place-items: center;
  color: var(--edge);
  font-size: 56px;
}

.square .blank {
  font-size: 24px;
}
</style>
