<script setup lang="ts">
import { onWatcherCleanup, ref, watch } from "vue";
import { client } from "../../app/client.ts";
import { say } from "./messages.ts";

const props = defineProps<{ id: string }>();
const url = ref<string>();
const hasFailed = ref(false);
const isEnlarged = ref(false);
const tries = ref(0);

// The picture needs the worker's token, which an <img> cannot send.
watch(
  [() => props.id, tries],
  async ([id]) => {
    let isWanted = true;
    onWatcherCleanup(() => {
      isWanted = false;
      if (url.value) URL.revokeObjectURL(url.value);
      url.value = undefined;
    });
    hasFailed.value = false;
    const file = await download(id).catch(() => undefined);
    if (!isWanted) return;
    if (file) url.value = URL.createObjectURL(file);
    else hasFailed.value = true;
  },
  { immediate: true },
);

async function download(id: string): Promise<Blob | undefined> {
  const { url, headers } = client.workPictureRequest(id);
  const response = await fetch(url, { headers });
  return response.ok ? response.blob() : undefined;
}
</script>

<template>
  <button v-if="url" type="button" @click="isEnlarged = true">
    <img :src="url" :alt="say('submit.shown')" width="96" height="96">
  </button>
  <button v-else-if="hasFailed" type="button" class="blank" @click="tries += 1">
    {{ say("submit.reload") }}
  </button>
  <span v-else class="blank" />
  <VanImagePreview
    v-if="url"
    v-model:show="isEnlarged"
    :images="[url]"
    :show-index="false"
    teleport="body"
    closeable
  />
</template>

<style scoped>
button {
  flex: none;
  padding: 0;
  border: 0;
  background: none;
}

.blank {
  flex: none;
  width: 96px;
  height: 96px;
  border: 1px solid var(--line);
  border-radius: 10px;
  font-size: 13px;
}

img {
  display: block;
  border-radius: 10px;
  object-fit: cover;
}
</style>
