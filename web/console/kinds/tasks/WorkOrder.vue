<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, ref } from "vue";
import { RouterLink } from "vue-router";
import { money } from "../../../shared/format.ts";
import { stagesOf } from "../../../shared/task-stage.ts";
import { can } from "../../api/session.ts";
import { type MessageKey, t } from "../../messages/translate.ts";
import OrderHistory from "../../orders/OrderHistory.vue";
import OrderLog from "../../orders/OrderLog.vue";
import PageHeader from "../../ui/PageHeader.vue";
import { exactTime } from "../../ui/times.ts";
import type { WorkAction } from "./actions.ts";
import StageTag from "./StageTag.vue";
import SubmissionList from "./SubmissionList.vue";
import { taskLink } from "./task-link.ts";
import WorkActionDialog from "./WorkActionDialog.vue";
import WorkActions from "./WorkActions.vue";
import WorkerName from "./WorkerName.vue";

const props = defineProps<{ order: Answer<"getOrder"> }>();
const emit = defineEmits<{ changed: [] }>();
const chosen = ref<Exclude<WorkAction, "approve">>();

const facts = computed(() => {
  const { amount, currency, contact, holdUntil, work } = props.order;
  const all: [MessageKey, string | null | undefined][] = [
    ["orders.contact", contact],
    ["tasks.reward", money(amount, currency)],
    ["work.way", work && t(`workWay.${work.way}`)],
    ["work.acceptBy", holdUntil && exactTime(holdUntil)],
    ["tasks.deadline", work?.deadline && exactTime(work.deadline)],
    ["work.staleSince", work?.staleSince && exactTime(work.staleSince)],
    ["work.channel", work?.channel],
    ["work.device", work?.device],
    ["work.reason", work?.releaseReason],
  ];
  return all.filter(([, value]) => value);
});

function closeDialog(): void {
  chosen.value = undefined;
  emit("changed");
}
</script>

<template>
  <PageHeader :title="t('orders.order')" :lead="order.no">
    <template #status><StageTag :order="order" /></template>
    <WorkActions :order="order" @choose="chosen = $event" @changed="emit('changed')" />
  </PageHeader>
  <div class="halves">
    <section class="card">
      <h2>{{ t("orders.details") }}</h2>
      <dl class="facts">
        <dt>{{ t("tasks.task") }}</dt>
        <dd class="typed">
          <RouterLink :to="taskLink(order.campaignId, order.lines[0]?.item)">{{
            order.lines[0]?.name
          }}</RouterLink>
        </dd>
        <dt>{{ t("work.worker") }}</dt>
        <dd><WorkerName :user-id="order.userId" :name="order.work?.name" /></dd>
        <template v-for="[ label, value ] in facts" :key="label">
          <dt>{{ t(label) }}</dt>
          <dd class="typed">{{ value }}</dd>
        </template>
      </dl>
    </section>
    <OrderHistory :order="order" :names="stagesOf(order).map((stage) => t(`workStage.${stage}`))" />
  </div>
  <section v-if="order.work?.submissions.length" class="card">
    <h2>{{ t("work.submissions") }}</h2>
    <SubmissionList :order="order" />
  </section>
  <OrderLog
    v-if="can('log:read')"
    :key="`${order.holdUntil} ${order.work?.deadline}`"
    :order="order"
  />
  <WorkActionDialog v-if="chosen" :order="order" :action="chosen" @close="closeDialog" />
</template>
