<script setup lang="ts">
import type { SwipeInstance } from "vant";
import { ref, useTemplateRef } from "vue";
import { t } from "../messages/translate.ts";
import PictureFrame from "../ui/PictureFrame.vue";

defineProps<{ pictures: readonly string[]; title: string }>();

const swipe = useTemplateRef<SwipeInstance>("swipe");
const shown = ref(0);
</script>

<template>
  <div class="gallery">
    <PictureFrame v-if="pictures.length === 0" />
    <VanSwipe v-else ref="swipe" :loop="false" :show-indicators="false" @change="shown = $event">
      <VanSwipeItem v-for="(id, index) in pictures" :key="index">
        <PictureFrame
          :id="id"
          :alt="t('sale.picture', { title, index: index + 1, total: pictures.length })"
        />
      </VanSwipeItem>
    </VanSwipe>
    <div v-if="pictures.length > 1" class="dots">
      <button
        v-for="index in pictures.length"
        :key="index"
        type="button"
        :aria-label="t('sale.showPicture', { index })"
        :aria-current="shown === index - 1"
        @click="swipe?.swipeTo(index - 1)"
      />
    </div>
  </div>
</template>

<style scoped>
.gallery {
  position: relative;
  z-index: 0;
  overflow: hidden;
  border-radius: var(--radius);
}

.dots {
  position: absolute;
  right: 10px;
  bottom: 10px;
  display: flex;
  border-radius: 12px;
  background: rgb(255 255 255 / 85%);
}

button {
  width: 24px;
  height: 24px;
  padding: 8px;
  border: 0;
  border-radius: 50%;
  background: var(--edge) content-box;
  cursor: pointer;
}

[aria-current="true"] {
  background-color: var(--brand);
}
</style>
