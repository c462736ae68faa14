<script setup lang="ts">
import type { Order, Problem } from "rushgate/client";
import { ref, shallowRef, useTemplateRef } from "vue";
import { client } from "../../app/client.ts";
import AddressFields from "../../checkout/AddressFields.vue";
import type { TypedAddress } from "../../checkout/address.ts";
import { useAddressCheck } from "../../checkout/address-check.ts";
import { discardDraft, useKeptDraft } from "../../checkout/draft.ts";
import { explain, t } from "../../messages/translate.ts";
import ActionButton from "../../ui/ActionButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import { say } from "./messages.ts";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ done: [order: Order]; outdated: [] }>();

const { no } = props.order;
const draft = useKeptDraft<{ address: TypedAddress }>(no, () => ({
  address: { ...props.order.address },
}));
const { showsErrors, check } = useAddressCheck(useTemplateRef<HTMLFormElement>("form"));
const isCorrecting = ref(false);
const isSending = ref(false);
const isCorrected = ref(false);
const problem = shallowRef<Problem>();

async function claim(): Promise<void> {
  const address = check(draft.address);
  if (!address) return;
  isSending.value = true;
  const result = await client.post("/v1/orders/{no}/claim", { path: { no }, body: { address } });
  isSending.value = false;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok) {
    discardDraft(no);
    isCorrected.value = isCorrecting.value;
    isCorrecting.value = false;
    emit("done", result.data);
  } else if (result.problem.code === "wrong_state") emit("outdated");
}
</script>

<template>
  <form
    v-if="order.status === 'held' || isCorrecting"
    ref="form"
    class="card stack"
    novalidate
    @submit.prevent
  >
    <h2>{{ t("address.title") }}</h2>
    <AddressFields v-model="draft.address" :shows-errors="showsErrors" />
    <NoticeBox v-if="problem" tone="bad" role="alert">
      {{ problem.code === "wrong_state" ? say("prize.tooLate") : explain(problem) }}
    </NoticeBox>
    <ActionButton primary :busy="isSending" @press="claim">
      {{ say(isCorrecting ? "prize.save" : "prize.claim") }}
    </ActionButton>
  </form>
  <div v-else class="stack">
    <NoticeBox v-if="isCorrected" tone="good" role="alert">{{ say("prize.saved") }}</NoticeBox>
    <ActionButton @press="isCorrecting = true">{{ say("prize.correct") }}</ActionButton>
  </div>
</template>
