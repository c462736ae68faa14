<script setup lang="ts">
import { ref } from "vue";
import { device } from "../../app/device.ts";
import ActionButton from "../../ui/ActionButton.vue";
import CopyField from "../../ui/CopyField.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import type { Invitation } from "./invitation.ts";
import { say } from "./messages.ts";
import { paintPoster } from "./poster.ts";

const props = defineProps<{ invitation: Invitation }>();

const canShare = device !== "wechat" && "share" in navigator;
const poster = ref<string>();
const isPainting = ref(false);
const hasFailed = ref(false);

function share(): void {
  const { title, description, link } = props.invitation;
  // It rejects when the shopper backs out, and the link is on the page anyway.
  navigator.share({ title, text: description, url: link }).catch(() => undefined);
}

async function paint(): Promise<void> {
  isPainting.value = true;
  poster.value = await paintPoster(props.invitation, say("share.scan")).catch(() => undefined);
  hasFailed.value = poster.value === undefined;
  isPainting.value = false;
}
</script>

<template>
  <section class="card stack">
    <h2>{{ say("share.title") }}</h2>
    <NoticeBox v-if="device === 'wechat'" tone="info">{{ say("share.wechat") }}</NoticeBox>
    <CopyField :label="say('share.link')" :text="invitation.link" />
    <div class="buttons">
      <ActionButton v-if="canShare" primary @press="share">{{ say("share.send") }}</ActionButton>
      <ActionButton :primary="!canShare" :busy="isPainting" @press="paint">
        {{ say("share.poster") }}
      </ActionButton>
    </div>
    <NoticeBox v-if="hasFailed" tone="bad" role="alert">{{ say("share.posterFailed") }}</NoticeBox>
    <div v-if="poster" class="stack poster">
      <img :src="poster" :alt="say('share.posterAlt')">
      <!-- WeChat's browser downloads nothing. -->
      <p v-if="device === 'wechat'" class="muted">{{ say("share.press") }}</p>
      <a v-else class="link" :href="poster" download="bargain.png">{{ say("share.save") }}</a>
    </div>
  </section>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 12px;
}

.poster {
  justify-items: center;
}

img {
  width: 100%;
  max-width: 300px;
  border: 1px solid var(--line);
  border-radius: 10px;
}
</style>
