<script setup lang="ts">
import { onLoad } from "@dcloudio/uni-app";
import { decode, isValid } from "js-base64";
import type { Campaign, Item, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import BidForm from "../hall/BidForm.vue";
import { isBidding } from "../hall/boards.ts";
import { grab } from "../hall/grab.ts";
import TaskClock from "../hall/TaskClock.vue";
import TaskSummary from "../hall/TaskSummary.vue";
import { client } from "../session/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import LoadState from "../ui/LoadState.vue";
import { replaceWithWork } from "../ui/navigation.ts";
import { usePage } from "../ui/page.ts";
import { dateTime, duration } from "../words/format.ts";
import { words } from "../words/language.ts";
import { myOrders } from "../work/my-orders.ts";
import { isUnfinished } from "../work/progress.ts";

/** A task's answer is cached for a second, so a read at once may miss the change. */
const cachedMs = 1100;

const { whileShown } = usePage("task");
const { isBusy, failure, run } = useAction();
const path = { id: "", key: "" };
const board = shallowRef<Campaign>();
const task = shallowRef<Item>();
const problem = shallowRef<Problem>();
const tries = ref(0);
const myOrderNo = computed<string | undefined>(
  () =>
    myOrders.value.find(
      (order) =>
        order.campaignId === path.id && order.lines[0]?.item === path.key && isUnfinished(order),
    )?.no,
);

onLoad((query) => {
  path.id = query?.board ?? "";
  path.key = isValid(query?.key) ? decode(query?.key) : "";
});

async function load(): Promise<void> {
  const result = await client.get("/v1/campaigns/{id}/items/{key}", { path });
  if (result.ok) task.value = result.data;
  else problem.value = result.problem;
}

whileShown([tries], (onStop) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  problem.value = undefined;
  void load();
  const stop = client.live.watchCampaign(path.id, (result) => {
    if (result.ok) board.value = result.data;
    else problem.value = result.problem;
    timer ??= setTimeout(() => {
      timer = undefined;
      void load();
    }, cachedMs);
  });
  onStop(() => {
    stop();
    clearTimeout(timer);
  });
});

// However it was won: by the button here, by a bid, or by assignment.
whileShown([() => task.value && myOrderNo.value], () => {
  if (task.value && myOrderNo.value) replaceWithWork(myOrderNo.value);
});

function take(wanted: Item): void {
  void run(async () => (await grab(path.id, wanted)).problem);
}
</script>

<template>
  <view v-if="board && task" class="screen stack">
    <view class="card stack">
      <view class="muted">{{ board.title }}</view>
      <TaskSummary :board="board" :task="task" />
      <view v-if="task.task?.deadline" class="spread">
        <text class="muted">{{ words.deadline }}</text>
        <text>{{ dateTime(task.task.deadline) }}</text>
      </view>
      <view v-if="task.task?.workSeconds" class="spread">
        <text class="muted">{{ words.timeToWork }}</text>
        <text>{{ duration(task.task.workSeconds * 1000) }}</text>
      </view>
      <TaskClock :task="task" />
    </view>
    <BidForm v-if="isBidding(board)" :board="board" :task="task" />
    <view v-else-if="task.available === 0" class="notice wait">{{ words.problems.sold_out }}</view>
    <template v-else>
      <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
      <ActionButton :label="words.grab" :is-off="isBusy" @press="take(task)" />
    </template>
  </view>
  <LoadState v-else :problem="problem" @retry="tries += 1" />
</template>
