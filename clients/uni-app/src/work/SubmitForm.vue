<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { choosePicture, type Picture } from "../platform/pictures.ts";
import { client } from "../session/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import { words } from "../words/language.ts";
import { keepOrder } from "./my-orders.ts";

const props = defineProps<{ no: string }>();
const { isBusy, failure, run } = useAction();
const note = ref("");
/** With its id once uploaded, so that trying again does not send it twice. */
const picture = shallowRef<(Picture & { id?: string }) | null>(null);

// Not an action: some browsers never say that the chooser was closed, and the form would stay busy.
async function choose(): Promise<void> {
  failure.value = "";
  try {
    picture.value = await choosePicture();
  } catch {
    failure.value = words.value.badPicture;
  }
}

function submit(): void {
  const { no } = props;
  void run(async () => {
    const chosen = picture.value;
    if (chosen && !chosen.id) {
      const upload = await client.uploadWorkPicture(no, chosen.bytes);
      if (
        !upload.ok &&
        upload.problem.status === 429 &&
        Number(upload.problem.retryAfterMs) > 60_000
      )
        return words.value.pictureQuota;
      if (!upload.ok)
        return upload.problem.code.startsWith("invalid") ? words.value.badPicture : upload.problem;
      chosen.id = upload.data.id;
    }
    const body = { note: note.value.trim() || null, picture: chosen?.id ?? null };
    const result = await client.post("/v1/orders/{no}/submit", { path: { no }, body });
    if (!result.ok) return result.problem;
    keepOrder(result.data);
    return undefined;
  });
}
</script>

<template>
  <view class="card stack">
    <textarea v-model="note" class="field tall" :maxlength="2000" :placeholder="words.note" />
    <view v-if="picture" class="spread">
      <image class="picture" :src="picture.path" mode="aspectFill" />
      <ActionButton
        :label="words.removePicture"
        is-quiet
        is-small
        :is-off="isBusy"
        @press="picture = null"
      />
    </view>
    <ActionButton v-else :label="words.addPicture" is-quiet :is-off="isBusy" @press="choose" />
    <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
    <ActionButton :label="words.submit" :is-off="isBusy" @press="submit" />
  </view>
</template>
