<script setup lang="ts">
import type { Campaign, Entry, Order, Problem } from "rushgate/client";
import { computed } from "vue";
import { count } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { explain, t } from "../messages/translate.ts";
import HoldCountDown from "../orders/HoldCountDown.vue";
import OrderAction from "../orders/OrderAction.vue";
import OrderLink from "../orders/OrderLink.vue";
import { announceOrder } from "../orders/other-tabs.ts";
import ActionButton from "../ui/ActionButton.vue";
import FactList from "../ui/FactList.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import type { Tone } from "../ui/tone.ts";
import { noteEntry } from "./known-entries.ts";
import { say } from "./messages.ts";
import { isBallotOpen, isBeforeDraw } from "./stages.ts";

const props = defineProps<{ campaign: Campaign; entry: Entry; offer: Order | undefined }>();
const emit = defineEmits<{ outdated: [] }>();

// The server counts no further.
const maxPlace = 10_000;

const tones: Record<Entry["status"], Tone> = {
  waiting: "info",
  offered: "good",
  bought: "good",
  lapsed: "wait",
  withdrawn: "plain",
  ended: "wait",
};

const text = computed<string>(() => {
  const { status, list, reason = "closed" } = props.entry;
  if (status === "ended") return say(`ended.${reason}`);
  if (status === "lapsed" && props.offer?.status === "cancelled") return say("status.calledOff");
  if (status === "bought" && props.offer?.status === "refunded") return t("statusText.refunded");
  if (status !== "waiting" || list === "waitlist") return say(`status.${status}`);
  return say(isBeforeDraw(props.campaign) ? "status.entered" : "status.notDrawn");
});

const facts = computed<[string, string | null][]>(() => {
  const { item, quantity, place, rank } = props.entry;
  // A hidden item has a name only while its code is applied.
  const { name = say("entry.unlisted") } =
    props.campaign.items.find(({ key }) => key === item) ?? props.offer?.lines[0] ?? {};
  const shownPlace = place && `${count(place)}${place >= maxPlace ? "+" : ""}`;
  return [
    [say("entry.wanted"), `${name} × ${count(quantity)}`],
    [say("entry.place"), shownPlace || null],
    [say("entry.rank"), rank === null ? null : say("entry.rankOf", { rank: count(rank) })],
  ];
});

const leaving = computed<"withdraw" | "leave">(() =>
  isBeforeDraw(props.campaign) ? "withdraw" : "leave",
);
const question = computed<string>(() => {
  if (leaving.value === "leave") return say("leave.question");
  return say(isBallotOpen(props.campaign) ? "withdraw.question" : "withdraw.final");
});

function explainLeaving(problem: Problem): string {
  return problem.code === "wrong_state" ? say("entry.changed") : explain(problem);
}

function onLeft(entry: Entry): void {
  noteEntry(entry);
  announceOrder();
  // A read that began before this must not bring the entry back.
  emit("outdated");
}
</script>

<template>
  <section class="card stack" :aria-label="say(`entry.${entry.list}`)">
    <h2>{{ say(`entry.${entry.list}`) }}</h2>
    <div role="status">
      <NoticeBox :tone="tones[entry.status]">
        {{ text }}
        <OrderLink v-if="entry.orderNo && entry.status !== 'offered'" :no="entry.orderNo" />
      </NoticeBox>
    </div>
    <FactList :facts="facts" />
    <template v-if="entry.status === 'offered'">
      <HoldCountDown v-if="offer?.holdUntil" :until="offer.holdUntil" />
      <ActionButton primary @press="$router.push(`/orders/${entry.orderNo}`)">
        {{ say("entry.pay") }}
      </ActionButton>
    </template>
    <OrderAction
      v-else-if="entry.status === 'waiting'"
      :label="say(`${leaving}.label`)"
      :question="question"
      :yes="say(`${leaving}.yes`)"
      :keep="say('entry.keep')"
      :send="() => client.withdrawEntry(entry)"
      :explain="explainLeaving"
      @done="onLeft"
      @outdated="emit('outdated')"
    />
  </section>
</template>
