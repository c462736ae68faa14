<script setup lang="ts">
import type { Campaign, Item, Order, Problem } from "rushgate/client";
import { computed, shallowRef, watch } from "vue";
import { dateTime, money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import { t } from "../../messages/translate.ts";
import FactList from "../../ui/FactList.vue";
import LoadState from "../../ui/LoadState.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import PictureFrame from "../../ui/PictureFrame.vue";
import { say } from "./messages.ts";
import { isUnfinished } from "./stages.ts";
import { describeDue } from "./terms.ts";

const props = defineProps<{ order: Order; board?: Campaign }>();

const task = shallowRef<Item>();
const problem = shallowRef<Problem>();

const facts = computed<[string, string | null][]>(() => {
  const { no, status, amount, currency, work } = props.order;
  const zone = props.board?.timeZone;
  const due = status === "held" && task.value ? describeDue(task.value, zone).join("\n") : null;
  return [
    [say("work.reward"), money(amount, currency)],
    [say("work.deadline"), work?.deadline ? dateTime(work.deadline, zone) : due],
    [t("order.number"), no],
  ];
});

async function load(): Promise<void> {
  problem.value = undefined;
  const result = await client.get("/v1/orders/{no}/task", { path: { no: props.order.no } });
  if (result.ok) task.value = result.data;
  else problem.value = result.problem;
}

watch(() => props.order, load, { immediate: true });
</script>

<template>
  <section class="card stack">
    <div>
      <h2>{{ task?.name ?? order.lines[0]?.name }}</h2>
      <RouterLink v-if="board" class="muted" :to="`/campaigns/${board.id}`">
        {{ board.title }} <VanIcon name="arrow" aria-hidden="true" />
      </RouterLink>
    </div>
    <LoadState v-if="problem && !task" :problem="problem" @retry="load" />
    <NoticeBox v-if="order.work?.taskChangedAt && isUnfinished(order)" tone="wait" role="status">
      {{ say("work.changed", { time: dateTime(order.work.taskChangedAt, board?.timeZone) }) }}
    </NoticeBox>
    <PictureFrame v-if="task?.picture" :id="task.picture" />
    <p v-if="task?.description" class="typed">{{ task.description }}</p>
    <div v-if="task?.task?.privateDetails && isUnfinished(order)" class="private">
      <h3><VanIcon name="lock" aria-hidden="true" /> {{ say("work.privateDetails") }}</h3>
      <p class="typed">{{ task.task.privateDetails }}</p>
    </div>
    <FactList :facts="facts" />
  </section>
</template>

<style scoped>
.private {
  padding: 12px;
  border-radius: 10px;
  background: var(--info-tint);
}

h3 {
  color: var(--info);
  font-size: 13px;
}
</style>
