<script setup lang="ts">
import type { Item } from "rushgate/client";
import { computed, ref, watch } from "vue";
import { client, userId } from "../session/client.ts";
import { now } from "../session/waking.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import { openSignIn } from "../ui/navigation.ts";
import { money, parseMoney } from "../words/format.ts";
import { words } from "../words/language.ts";
import type { Board } from "./boards.ts";
import { describeBid, type OwnBid, readStandingBids } from "./own-bids.ts";

const props = defineProps<{ board: Board; task: Item }>();
const { isBusy, failure, run } = useAction();
const typed = ref("");
const myBid = ref<OwnBid>();
let latestRead = 0;
const isOver = computed<boolean>(() => Date.parse(props.task.task?.endsAt ?? "") <= now.value);

watch(
  [userId, () => props.task],
  async () => {
    const read = ++latestRead;
    const bids = await readStandingBids(props.board.id, props.task.key);
    if (bids && read === latestRead) myBid.value = bids[0];
  },
  { immediate: true },
);

function bid(): void {
  const { board, task } = props;
  if (userId.value === null) openSignIn();
  else
    void run(async () => {
      const amount = parseMoney(typed.value, board.currency);
      if (amount === null || amount > task.price)
        return words.value.bidRange(money(task.price, board.currency));
      const result = await client.placeBid(board.id, task.key, amount);
      if (!result.ok)
        return result.problem.code === "limit_reached" ? words.value.tooManyBids : result.problem;
      latestRead++;
      myBid.value = { ...result.data, status: "open", taskName: task.name, reward: task.price };
      return undefined;
    });
}
</script>

<template>
  <view class="card stack">
    <view v-if="myBid" class="notice" :class="myBid.status === 'open' ? 'good' : 'wait'">
      <view>{{ words.yourBid(money(myBid.amount, board.currency)) }}</view>
      <view>{{ describeBid(myBid, board.currency) }}</view>
    </view>
    <view v-if="task.available === 0">
      {{ myBid ? words.biddingOver : words.problems.sold_out }}
    </view>
    <view v-else-if="isOver">{{ words.biddingOver }}</view>
    <template v-else>
      <view class="muted">{{ words.modes.bidding }}</view>
      <input
        v-model="typed"
        class="field"
        type="digit"
        :disabled="isBusy"
        :placeholder="words.yourPrice"
      >
      <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
      <ActionButton
        :label="myBid === undefined ? words.bid : words.changeBid"
        :is-off="isBusy"
        @press="bid"
      />
    </template>
  </view>
</template>
