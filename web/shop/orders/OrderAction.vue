<script setup lang="ts" generic="Done">
import type { Problem, Result } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";

// Something that cannot be undone, and so is asked about first.
const props = defineProps<{
  label: string;
  question: string;
  yes: string;
  keep?: string;
  send: () => Promise<Result<Done>>;
  explain: (problem: Problem) => string;
}>();
const emit = defineEmits<{ done: [result: Done]; outdated: [] }>();

const isAsking = ref(false);
const isSending = ref(false);
const problem = shallowRef<Problem>();

async function act(): Promise<void> {
  isSending.value = true;
  problem.value = undefined;
  const result = await props.send();
  isSending.value = false;
  if (result.ok) return emit("done", result.data);
  problem.value = result.problem;
  if (result.problem.code === "wrong_state") emit("outdated");
}
</script>

<template>
  <div class="stack" :class="{ card: isAsking }">
    <p v-if="isAsking" role="alert">{{ question }}</p>
    <NoticeBox v-if="isAsking && problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
    <div class="buttons">
      <!-- One button asks and backs out, so the focus stays put. -->
      <ActionButton :blocked="isSending" @press="isAsking = !isAsking">
        {{ isAsking ? (keep ?? t("order.cancelNo")) : label }}
      </ActionButton>
      <ActionButton v-if="isAsking" primary :busy="isSending" @press="act">
        {{ yes }}
      </ActionButton>
    </div>
  </div>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 12px;
}
</style>
