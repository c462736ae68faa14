<script setup lang="ts">
import type { Campaign, Item, Order } from "rushgate/client";
import { computed, useId } from "vue";
import { money } from "../../../shared/format.ts";
import { phaseOf } from "../../../shared/phase.ts";
import { now } from "../../app/clock.ts";
import { userId } from "../../app/session.ts";
import { t } from "../../messages/translate.ts";
import ActionButton from "../../ui/ActionButton.vue";
import CountDown from "../../ui/CountDown.vue";
import PictureFrame from "../../ui/PictureFrame.vue";
import StatusTag from "../../ui/StatusTag.vue";
import BidForm from "./BidForm.vue";
import GrabButton from "./GrabButton.vue";
import { say } from "./messages.ts";
import type { Report } from "./refusals.ts";
import { isUnfinished } from "./stages.ts";
import { describeDue, modeOf, turnOf } from "./terms.ts";
import type { Worker } from "./worker.ts";

const props = defineProps<{
  board: Campaign;
  task: Item;
  worker: Worker;
  isGone: boolean;
  report: Report;
}>();

const { me, orders, bids, noteBid } = props.worker;
const titleId = useId();
const isBidding = computed<boolean>(() => modeOf(props.board) === "bidding");
const endsAt = computed<string | null>(() => props.task.task?.endsAt ?? null);
const ownBid = computed<number | undefined>(
  () => bids.value.find(({ item }) => item === props.task.key)?.amount,
);
const isOverReward = computed<boolean>(() => (ownBid.value ?? 0) > props.task.price);
const ownOrder = computed<Order | undefined>(() =>
  orders.value.find(
    (order) =>
      order.lines[0]?.item === props.task.key &&
      (isUnfinished(order) || order.status === "fulfilled"),
  ),
);
const turn = computed<number>(() => turnOf(props.board, props.task, me.value?.level ?? 0));
// Until the level is known, the server is left to say whether it is too early.
const isEarly = computed<boolean>(
  () => (me.value !== undefined || userId.value === null) && now.value < turn.value,
);

const hindrance = computed<string | undefined>(() => {
  const phase = phaseOf(props.board, now.value);
  if (endsAt.value && now.value >= Date.parse(endsAt.value)) return say("hall.over");
  if (props.isGone) return say("hall.gone");
  if (phase !== "open") return t(`phase.${phase}`);
  const lacking = props.task.task?.tags.filter((tag) => me.value?.tags.includes(tag) === false);
  return lacking?.length ? say("hall.needs", { tags: lacking.join(", ") }) : undefined;
});
const notes = computed<string[]>(() => [
  ...(props.task.total > 1 ? [say("hall.places", { n: props.task.available })] : []),
  ...describeDue(props.task, props.board.timeZone),
]);
</script>

<template>
  <article class="card stack" :class="{ gone: isGone }" :aria-labelledby="titleId">
    <div class="spread top">
      <PictureFrame v-if="task.picture" :id="task.picture" class="thumb" square />
      <h3 :id="titleId">{{ task.name }}</h3>
      <p class="reward">
        <span v-if="isBidding" class="muted">{{ say("hall.upTo") }}</span>
        {{ money(task.price, board.currency) }}
      </p>
    </div>
    <p v-if="task.description" class="typed details">{{ task.description }}</p>
    <p v-if="task.task?.tags.length || notes.length" class="notes muted">
      <StatusTag v-for="tag in task.task?.tags" :key="tag" tone="info">{{ tag }}</StatusTag>
      <span v-if="notes.length">{{ notes.join(" · ") }}</span>
    </p>
    <div class="spread foot" :class="{ bidding: isBidding }">
      <div class="times">
        <CountDown
          v-if="isEarly && !hindrance"
          class="early"
          :label="say('hall.headStart')"
          :until="new Date(turn).toISOString()"
        />
        <CountDown
          v-if="endsAt"
          :label="say(isBidding ? 'hall.biddingEnds' : 'hall.grabEnds')"
          :until="endsAt"
        />
        <span
          v-if="isBidding"
          :class="ownBid === undefined ? 'muted' : isOverReward ? 'over' : 'own'"
          aria-live="polite"
        >
          {{
            ownBid === undefined
              ? say("bid.none")
              : say(isOverReward ? "bid.ownOver" : "bid.own", {
                  amount: money(ownBid, board.currency),
                })
          }}
        </span>
      </div>
      <div class="action">
        <RouterLink v-if="ownOrder" class="link" :to="`/orders/${ownOrder.no}`">
          {{ say("hall.yours") }}
        </RouterLink>
        <span v-else-if="hindrance" class="muted">{{ hindrance }}</span>
        <ActionButton
          v-else-if="userId === null"
          @press="$router.push({ name: 'sign-in', query: { return: $route.fullPath } })"
        >
          {{ say("hall.signIn") }}
        </ActionButton>
        <BidForm
          v-else-if="isBidding"
          :board="board"
          :task="task"
          :has-bid="ownBid !== undefined"
          :title-id="titleId"
          @placed="noteBid"
          :report="report"
        />
        <GrabButton
          v-else
          :board-id="board.id"
          :task="task"
          :blocked="isEarly"
          :aria-describedby="titleId"
          :report="report"
        />
      </div>
    </div>
  </article>
</template>

<style scoped>
article {
  gap: 8px;
}

.top {
  align-items: start;
}

.thumb {
  flex: none;
  width: 52px;
  border-radius: 10px;
}

h3 {
  flex: 1;
}

.reward {
  flex: none;
  color: var(--brand);
  font-size: 20px;
  font-weight: 700;
  line-height: 24px;
}

.reward .muted {
  font-weight: 400;
}

.details,
.times {
  font-size: 14px;
}

.notes {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  align-items: center;
}

.times {
  display: grid;
  flex: none;
}

.early,
.over {
  color: var(--wait);
}

.own {
  color: var(--good);
  font-weight: 600;
}

/* As tall with a button as with a word, so that a card keeps its size. */
.action {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-height: 44px;
  text-align: right;
}

.gone {
  background: var(--page);
}

.gone :is(h3, .reward, .details, .times) {
  color: var(--muted);
}

@media (max-width: 999px) {
  .bidding {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .bidding .times {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: space-between;
  }
}
</style>
