<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { client } from "../../app/client.ts";
import { explain } from "../../messages/translate.ts";
import ActionButton from "../../ui/ActionButton.vue";
import CopyField from "../../ui/CopyField.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import { say } from "./messages.ts";

const props = defineProps<{ no: string }>();

const code = ref<string>();
const isReading = ref(false);
const problem = shallowRef<Problem>();

// Only on a tap, since winners send screenshots of this page around.
async function reveal(): Promise<void> {
  isReading.value = true;
  const result = await client.get("/v1/orders/{no}/code", { path: { no: props.no } });
  isReading.value = false;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok) code.value = result.data.code;
}
</script>

<template>
  <section class="card stack" aria-live="polite">
    <h2>{{ say("prize.code") }}</h2>
    <NoticeBox v-if="problem" tone="bad">{{ explain(problem) }}</NoticeBox>
    <CopyField v-if="code" :label="say('prize.code')" :text="code" />
    <ActionButton v-else primary :busy="isReading" @press="reveal">{{
      say("prize.reveal")
    }}</ActionButton>
    <p class="muted">{{ say("prize.codeText") }}</p>
  </section>
</template>
