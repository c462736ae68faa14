<script setup lang="ts">
import type { Order } from "rushgate/client";
import { ref, watch } from "vue";
import { client } from "../session/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import { dateTime } from "../words/format.ts";
import { words } from "../words/language.ts";

const props = defineProps<{ submission: NonNullable<Order["work"]>["submissions"][number] }>();
const pictureUrl = ref<string | null>(null);
const hasFailed = ref(false);

// The picture needs the worker's token, which an <image> cannot send.
function download(): void {
  const id = props.submission.picture;
  pictureUrl.value = null;
  hasFailed.value = false;
  if (!id) return;
  const { url, headers } = client.workPictureRequest(id);
  const show = (path: string | null): void => {
    if (id !== props.submission.picture) return;
    pictureUrl.value = path;
    hasFailed.value = path === null;
  };
  uni.downloadFile({
    url,
    header: headers,
    success: ({ statusCode, tempFilePath }) => show(statusCode === 200 ? tempFilePath : null),
    fail: () => show(null),
  });
}
watch(() => props.submission.picture, download, { immediate: true });

function enlarge(url: string): void {
  uni.previewImage({ urls: [url] });
}
</script>

<template>
  <view class="card stack">
    <view class="muted">{{ words.submittedAt(dateTime(submission.at)) }}</view>
    <view v-if="submission.note" class="typed">{{ submission.note }}</view>
    <image
      v-if="pictureUrl"
      class="picture"
      :src="pictureUrl"
      mode="aspectFill"
      @click="enlarge(pictureUrl)"
    />
    <ActionButton
      v-if="hasFailed"
      :label="words.reloadPicture"
      is-quiet
      is-small
      @press="download"
    />
  </view>
</template>
