<script setup lang="ts">
import type { Order } from "rushgate/client";
import { reactive, ref, useTemplateRef, watch } from "vue";
import { fitPicture } from "../../../shared/fit-picture.ts";
import { client } from "../../app/client.ts";
import { forget, recall, remember } from "../../app/tab-memory.ts";
import ActionButton from "../../ui/ActionButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import TextField from "../../ui/TextField.vue";
import { say } from "./messages.ts";
import { explainToWorker } from "./refusals.ts";
import WorkPicture from "./WorkPicture.vue";

const props = defineProps<{ no: string }>();
const emit = defineEmits<{ done: [order: Order]; outdated: [] }>();

interface Draft {
  note: string;
  picture: string | null;
}

// A phone may reload the page while its camera is open.
const draftKey = `work:${props.no}`;
const draft = reactive<Draft>(recall<Draft>(draftKey) ?? { note: "", picture: null });
watch(draft, () => remember(draftKey, { ...draft }));

const chooser = useTemplateRef<HTMLInputElement>("chooser");
const isUploading = ref(false);
const isSending = ref(false);
const failure = ref<string>();

async function upload(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = "";
  if (!file) return;
  isUploading.value = true;
  failure.value = undefined;
  const bytes = await fitPicture(file);
  const result = bytes && (await client.uploadWorkPicture(props.no, bytes));
  isUploading.value = false;
  if (result?.ok) draft.picture = result.data.id;
  else if (result?.problem.code === "rate_limited" && Number(result.problem.retryAfterMs) > 60_000)
    failure.value = say("submit.quota");
  else failure.value = result ? explainToWorker(result.problem) : say("submit.unreadable");
}

async function submit(): Promise<void> {
  isSending.value = true;
  failure.value = undefined;
  const body = { note: draft.note.trim() || null, picture: draft.picture };
  const result = await client.post("/v1/orders/{no}/submit", { path: { no: props.no }, body });
  isSending.value = false;
  if (!result.ok && result.problem.errors?.some(({ field }) => field === "picture")) {
    draft.picture = null;
    failure.value = say("submit.gone");
    return;
  }
  if (!result.ok) {
    failure.value = explainToWorker(result.problem);
    return emit("outdated");
  }
  forget(draftKey);
  emit("done", result.data);
  scrollTo({ top: 0 });
}
</script>

<template>
  <form class="card stack" @submit.prevent="submit">
    <h2>{{ say("submit.title") }}</h2>
    <TextField
      v-model="draft.note"
      :label="say('submit.note')"
      :rows="3"
      maxlength="2000"
      optional
    />
    <input
      ref="chooser"
      type="file"
      accept="image/*"
      :aria-label="say('submit.picture')"
      hidden
      @change="upload"
    >
    <div class="spread">
      <WorkPicture v-if="draft.picture" :id="draft.picture" />
      <ActionButton
        :busy="isUploading"
        @press="draft.picture ? (draft.picture = null) : chooser?.click()"
      >
        {{ say(draft.picture ? "submit.remove" : "submit.choose") }}
      </ActionButton>
    </div>
    <NoticeBox v-if="failure" tone="bad" role="alert">{{ failure }}</NoticeBox>
    <ActionButton primary submits :blocked="isUploading" :busy="isSending">
      {{ say("submit.send") }}
    </ActionButton>
  </form>
</template>
