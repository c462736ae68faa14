<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { ref } from "vue";
import { language } from "../../../../shared/language.ts";
import { client } from "../../../app/client.ts";
import { saveFile } from "../../../app/save-file.ts";
import { explain } from "../../../messages/translate.ts";
import ActionButton from "../../../ui/ActionButton.vue";
import NoticeBox from "../../../ui/NoticeBox.vue";
import { tell } from "./messages.ts";

const props = defineProps<{ orderNo: string }>();

const isBusy = ref(false);
const problem = ref<Pick<Problem, "code">>();

async function download(): Promise<void> {
  isBusy.value = true;
  problem.value = undefined;
  const { url, headers } = client.ticketsPdfRequest(props.orderNo, language.value);
  try {
    const response = await fetch(url, { headers });
    if (response.ok) saveFile(`tickets-${props.orderNo}.pdf`, await response.blob());
    else problem.value = await response.json();
  } catch {
    problem.value = { code: "unreachable" };
  }
  isBusy.value = false;
}
</script>

<template>
  <ActionButton :busy="isBusy" @press="download">{{ tell("pdf.download") }}</ActionButton>
  <NoticeBox v-if="problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
</template>
