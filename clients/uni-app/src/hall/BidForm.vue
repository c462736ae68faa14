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

const props = defineProps<{ board: Board; task: Item }>();
const { isBusy, failure, run } = useAction();
const typed = ref("");
const myBid = ref<number>();
const isOver = computed<boolean>(() => Date.parse(props.task.task?.endsAt ?? "") <= now.value);

watch(
  userId,
  async (id) => {
    myBid.value = undefined;
    if (id === null) return;
    const bids = await client.get("/v1/campaigns/{id}/bids", {
      path: { id: props.board.id },
      query: { item: props.task.key, limit: 1 },
    });
    if (bids.ok) myBid.value ??= bids.data.data[0]?.amount;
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
      myBid.value = result.data.amount;
      return undefined;
    });
}
</script>

<template>
  <view class="card stack">
    <view v-if="myBid !== undefined" class="notice good">
      {{ words.yourBid(money(myBid, board.currency)) }}
    </view>
    <view v-if="isOver">{{ words.biddingOver }}</view>
    <template v-else>
      <view class="muted">{{ words.modes.bidding }}</view>
      <input v-model="typed" class="field" type="digit" :placeholder="words.yourPrice">
      <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
      <ActionButton
        :label="myBid === undefined ? words.bid : words.changeBid"
        :is-off="isBusy"
        @press="bid"
      />
    </template>
  </view>
</template>
