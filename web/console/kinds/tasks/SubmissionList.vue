<script setup lang="ts">
import type { Order } from "rushgate/client";
import { api } from "../../api/client.ts";
import { t } from "../../messages/translate.ts";
import PictureThumb from "../../pictures/PictureThumb.vue";
import { exactTime } from "../../ui/times.ts";

defineProps<{ order: Order; timeZone?: string }>();
</script>

<template>
  <ol class="stack">
    <li v-for="({ at, note, picture, rejection }, index) in order.work?.submissions" :key="index">
      <a
        v-if="picture"
        :href="api.urlOf('/v1/pictures/{id}', { id: picture })"
        target="_blank"
        rel="noopener"
      >
        <PictureThumb :id="picture" :size="120" :alt="t('work.picture')" />
      </a>
      <div>
        <p class="muted">{{ exactTime(at, timeZone) }}</p>
        <p v-if="note" class="typed">{{ note }}</p>
        <p v-else-if="!picture" class="muted">{{ t("work.nothingSent") }}</p>
        <p v-if="rejection !== null" class="typed rejection">
          {{ t("work.sentBack", { reason: rejection || t("work.noReason") }) }}
        </p>
      </div>
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  gap: 16px;
}

.rejection {
  color: var(--el-color-danger);
}
</style>
