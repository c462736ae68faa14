<script setup lang="ts">
import { onReachBottom } from "@dcloudio/uni-app";
import type { Hall, HallWatch, Item, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import SignedOut from "../account/SignedOut.vue";
import { type Board, isBidding, listBoards } from "../hall/boards.ts";
import { grab } from "../hall/grab.ts";
import { describeBid, type OwnBid, readStandingBids } from "../hall/own-bids.ts";
import TaskClock from "../hall/TaskClock.vue";
import TaskSummary from "../hall/TaskSummary.vue";
import { storage } from "../platform/storage.ts";
import { client, userId } from "../session/client.ts";
import { now } from "../session/waking.ts";
import ActionButton from "../ui/ActionButton.vue";
import ChipRow from "../ui/ChipRow.vue";
import { toast } from "../ui/dialogs.ts";
import LoadState from "../ui/LoadState.vue";
import { openTask, openWork } from "../ui/navigation.ts";
import { usePage } from "../ui/page.ts";
import { money } from "../words/format.ts";
import { words } from "../words/language.ts";
import { explain } from "../words/problems.ts";

const boardKey = "rushgate:board";
const bidsPauseMs = 10_000;
const { whileShown } = usePage("hall");
const boards = shallowRef<Board[]>();
const chosenId = ref(storage.getItem(boardKey));
const board = computed<Board | undefined>(
  () => boards.value?.find(({ id }) => id === chosenId.value) ?? boards.value?.[0],
);
const tag = ref("");
/** Every tag seen on this board, so that the choices stay while one is chosen. */
const tags = shallowRef<string[]>([]);
const hall = shallowRef<Hall>();
const bids = shallowRef<OwnBid[]>([]);
const problem = shallowRef<Problem>();
const tries = ref(0);
const grabbing = ref<string>();
let hallWatch: HallWatch | undefined;
let morePages = 0;

whileShown([userId, tries], async () => {
  problem.value = undefined;
  const result = await listBoards();
  if (!result.ok) problem.value = result.problem;
  else {
    const before = board.value?.id;
    boards.value = result.data;
    if (board.value && board.value.id !== before) chooseBoard(board.value.id);
  }
});

// On a large board, the worker's own tags may not be among the newest tasks'.
whileShown([() => board.value?.id], async () => {
  const me = client.userId === null ? undefined : await client.get("/v1/me");
  if (me?.ok) tags.value = [...new Set([...me.data.tags, ...tags.value])];
});

whileShown([() => board.value?.id, tag, tries], (onStop) => {
  if (!board.value) return;
  const started = client.watchHall(board.value.id, { tag: tag.value || undefined }, (result) => {
    problem.value = result.ok ? undefined : result.problem;
    if (!result.ok) return;
    hall.value = result.data;
    const seen = result.data.tasks.flatMap(({ task }) => task?.tags ?? []);
    tags.value = [...new Set([...tags.value, ...seen])];
  });
  // Coming back from a task should not shorten the list.
  for (let page = 0; page < morePages; page++) void started.more();
  hallWatch = started;
  onStop(() => started.stop());
});

// A task leaves the hall when its bidding closes, but a bid on it can still win.
whileShown([() => board.value?.id, userId], (onStop) => {
  const shown = board.value;
  bids.value = [];
  if (!shown || !isBidding(shown)) return;
  const read = async (): Promise<void> => {
    const standing = await readStandingBids(shown.id);
    if (standing && shown.id === board.value?.id) bids.value = standing;
  };
  void read();
  const timer = setInterval(read, bidsPauseMs);
  onStop(() => clearInterval(timer));
});

function chooseBoard(id: string): void {
  chosenId.value = id;
  storage.setItem(boardKey, id);
  tags.value = [];
  chooseTag("");
}

function chooseTag(choice: string): void {
  tag.value = choice;
  hall.value = undefined;
  morePages = 0;
}

function showMore(): void {
  if (!hall.value?.hasMore) return;
  morePages += 1;
  void hallWatch?.more();
}
onReachBottom(showMore);

async function take(from: Board, task: Item): Promise<void> {
  if (isBidding(from)) return openTask(from.id, task.key);
  grabbing.value = task.key;
  const { no, problem: refusal } = await grab(from.id, task);
  grabbing.value = undefined;
  if (no) openWork(no);
  if (refusal?.status === 410) hallWatch?.drop(task.key);
  if (refusal) toast(explain(refusal, now.value));
}
</script>

<template>
  <view class="screen stack">
    <template v-if="boards && board">
      <ChipRow
        :choices="boards.map(({ id, title }) => ({ value: id, label: title }))"
        :chosen="board.id"
        is-strong
        @choose="$event === board.id || chooseBoard($event)"
      />
      <ChipRow
        v-if="tags.length > 0"
        :choices="['', ...tags].map((value) => ({ value, label: value || words.allTags }))"
        :chosen="tag"
        @choose="$event === tag || chooseTag($event)"
      />
      <view v-if="board.status === 'paused'" class="notice wait">{{ words.problems.paused }}</view>
      <view v-else class="muted">{{ words.modes[board.rules.mode ?? "first_come"] }}</view>
    </template>
    <template v-if="board && hall">
      <view
        v-for="task in hall.tasks"
        :key="task.key"
        class="card stack"
        @click="openTask(board.id, task.key)"
      >
        <TaskSummary :board="board" :task="task" is-brief />
        <view class="spread">
          <TaskClock :task="task" />
          <ActionButton
            :label="isBidding(board) ? words.bid : words.grab"
            is-small
            :is-off="grabbing !== undefined"
            @press="take(board, task)"
          />
        </view>
      </view>
      <ActionButton v-if="hall.hasMore" :label="words.more" is-quiet @press="showMore" />
      <view v-else-if="hall.tasks.length === 0" class="empty">{{ words.noTasks }}</view>
      <view v-if="bids.length > 0" class="card stack">
        <view class="muted">{{ words.myBids }}</view>
        <view v-for="bid in bids" :key="bid.id" @click="openTask(board.id, bid.item)">
          <view class="spread">
            <text>{{ bid.taskName }}</text>
            <text>{{ money(bid.amount, board.currency) }}</text>
          </view>
          <view class="muted">{{ describeBid(bid, board.currency) }}</view>
        </view>
      </view>
    </template>
    <SignedOut v-else-if="boards && !board && userId === null" />
    <view v-else-if="boards && !board" class="empty">{{ words.noBoards }}</view>
    <LoadState v-else :problem="problem" @retry="tries += 1" />
  </view>
</template>
