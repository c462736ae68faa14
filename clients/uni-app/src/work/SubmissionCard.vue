<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import { client } from "../session/client.ts";
import { dateTime } from "../words/format.ts";
import { words } from "../words/language.ts";

const props = defineProps<{ submission: NonNullable<Order["work"]>["submissions"][number] }>();
const pictureUrl = computed<string | null>(() => {
  const id = props.submission.picture;
  return id && client.urlOf("/v1/pictures/{id}", { id });
});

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
  </view>
</template>
