<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { money } from "../../../shared/format.ts";
import { say } from "./messages.ts";
import type { OwnBid } from "./worker.ts";

/** A task leaves the hall when its bidding closes, but a bid on it can still win. */
const props = defineProps<{ board: Campaign; bids: readonly OwnBid[] }>();

function describe({ status, reward }: OwnBid): string {
  if (status === "over_reward")
    return say("bid.overReward", { reward: money(reward, props.board.currency) });
  return say(status === "standby" ? "bid.standby" : "bid.open");
}
</script>

<template>
  <section v-if="bids.length > 0" class="card stack" :aria-label="say('bid.mine')">
    <h2>{{ say("bid.mine") }}</h2>
    <ul class="stack">
      <li v-for="bid in bids" :key="bid.item">
        <p class="spread">
          <span>{{ bid.taskName }}</span>
          <strong class="amount">{{ money(bid.amount, board.currency) }}</strong>
        </p>
        <p class="muted">{{ describe(bid) }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.amount {
  flex: none;
}
</style>
