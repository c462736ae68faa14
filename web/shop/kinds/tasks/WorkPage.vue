<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { stagesOf } from "../../../shared/task-stage.ts";
import { client } from "../../app/client.ts";
import OrderAction from "../../orders/OrderAction.vue";
import OrderHistory from "../../orders/OrderHistory.vue";
import BackLink from "../../ui/BackLink.vue";
import { say } from "./messages.ts";
import { explainToWorker } from "./refusals.ts";
import SubmissionList from "./SubmissionList.vue";
import SubmitWork from "./SubmitWork.vue";
import TaskDetails from "./TaskDetails.vue";
import { describeCoolDown } from "./terms.ts";
import WorkStatus from "./WorkStatus.vue";

const props = defineProps<{ order: Order; campaign?: Campaign }>();
const emit = defineEmits<{ done: [order: Order]; outdated: [] }>();

const relay = { done: (order: Order) => emit("done", order), outdated: () => emit("outdated") };

const eventNames = computed<string[]>(() => [
  say(`work.${props.order.work?.way ?? "grab"}`),
  ...stagesOf(props.order).map((stage) =>
    say(stage === "confirmed" ? "work.accepted" : `status.${stage}`),
  ),
]);
const warning = computed<string>(() =>
  [
    say("work.giveBackQuestion"),
    props.campaign?.rules.regrab ? null : say("work.noRegrab"),
    props.campaign && describeCoolDown(props.campaign, "work.countsAsDrop"),
  ]
    .filter(Boolean)
    .join(" "),
);
</script>

<template>
  <div class="stack narrow">
    <BackLink to="/tasks">{{ say("mine.title") }}</BackLink>
    <WorkStatus :order="order" v-on="relay" />
    <TaskDetails :order="order" :board="campaign" />
    <SubmitWork v-if="order.status === 'confirmed'" :no="order.no" v-on="relay" />
    <SubmissionList
      v-if="order.work?.submissions.length"
      :submissions="order.work.submissions"
      :time-zone="campaign?.timeZone"
    />
    <OrderHistory :order="order" :names="eventNames" :time-zone="campaign?.timeZone" />
    <OrderAction
      v-if="order.status === 'held' || order.status === 'confirmed'"
      :label="say('work.giveBack')"
      :question="warning"
      :yes="say('work.giveBackYes')"
      :keep="say('work.keep')"
      :send="() => client.post('/v1/orders/{no}/cancel', { path: { no: order.no }, body: {} })"
      :explain="explainToWorker"
      v-on="relay"
    />
  </div>
</template>
