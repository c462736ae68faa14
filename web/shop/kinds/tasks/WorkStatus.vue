<script setup lang="ts">
import type { Order, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import { type Stage, stageOf } from "../../../shared/task-stage.ts";
import { client } from "../../app/client.ts";
import StatusHeading from "../../orders/StatusHeading.vue";
import ActionButton from "../../ui/ActionButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import { say } from "./messages.ts";
import { explainToWorker } from "./refusals.ts";
import { stageLooks } from "./stages.ts";
import WorkClock from "./WorkClock.vue";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ done: [order: Order]; outdated: [] }>();

const isSending = ref(false);
const problem = shallowRef<Problem>();
const stage = computed<Stage>(() => stageOf(props.order));
const reason = computed<string | null | undefined>(() => {
  const { work } = props.order;
  if (stage.value === "sentBack") return work?.submissions.slice(-1)[0]?.rejection;
  return stage.value === "released" ? work?.releaseReason : null;
});

async function accept(): Promise<void> {
  isSending.value = true;
  const path = { no: props.order.no };
  const result = await client.post("/v1/orders/{no}/accept", { path, body: {} });
  isSending.value = false;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok) emit("done", result.data);
  else emit("outdated");
}
</script>

<template>
  <section class="card stack">
    <StatusHeading v-bind="stageLooks[stage]" :title="say(`status.${stage}`)">
      <WorkClock :order="order" />
    </StatusHeading>
    <p>{{ say(`statusText.${stage}`) }}</p>
    <NoticeBox v-if="reason" class="typed" tone="wait">
      {{ say("work.reason", { reason }) }}
    </NoticeBox>
    <template v-if="stage === 'held'">
      <NoticeBox v-if="problem" tone="bad" role="alert">{{ explainToWorker(problem) }}</NoticeBox>
      <ActionButton primary :busy="isSending" @press="accept">{{
        say("work.accept")
      }}</ActionButton>
    </template>
    <p v-else-if="order.status !== 'confirmed'">
      <RouterLink class="link" :to="`/campaigns/${order.campaignId}`">
        {{ say("work.toHall") }}
      </RouterLink>
    </p>
  </section>
</template>
