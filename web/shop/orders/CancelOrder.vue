<script setup lang="ts">
import type { Order, Problem } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { client } from "../app/client.ts";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";

const props = defineProps<{ no: string }>();
const emit = defineEmits<{ cancelled: [order: Order]; outdated: [] }>();

const isAsking = ref(false);
const isSending = ref(false);
const problem = shallowRef<Problem>();

async function cancel(): Promise<void> {
  isSending.value = true;
  problem.value = undefined;
  const result = await client.post("/v1/orders/{no}/cancel", { path: { no: props.no }, body: {} });
  isSending.value = false;
  if (result.ok) return emit("cancelled", result.data);
  problem.value = result.problem;
  if (result.problem.code === "wrong_state") emit("outdated");
}
</script>

<template>
  <div class="stack" :class="{ card: isAsking }">
    <p v-if="isAsking" role="alert">{{ t("order.cancelQuestion") }}</p>
    <NoticeBox v-if="isAsking && problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
    <div class="buttons">
      <!-- One button asks and backs out, so the focus stays put. -->
      <ActionButton :blocked="isSending" @press="isAsking = !isAsking">
        {{ t(isAsking ? "order.cancelNo" : "order.cancel") }}
      </ActionButton>
      <ActionButton v-if="isAsking" primary :busy="isSending" @press="cancel">
        {{ t("order.cancelYes") }}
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
