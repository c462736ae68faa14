<script setup lang="ts">
import type { Answer, Campaign } from "rushgate/client";
import { computed } from "vue";
import { duration } from "../../messages/wording.ts";
import FactList from "../../ui/FactList.vue";
import { say } from "./messages.ts";
import { describeCoolDown, modeOf } from "./terms.ts";

const props = defineProps<{ board: Campaign; me?: Answer<"getMe"> }>();

const facts = computed<[string, string | null][]>(() => {
  const { board, me } = props;
  const bidsPerDay = modeOf(board) === "bidding" && board.rules.bidsPerDay;
  return [
    [say("board.accept"), duration(board.holdSeconds)],
    [say("board.cap"), board.perUserLimit ? say("board.capText", { n: board.perUserLimit }) : null],
    [say("board.bids"), bidsPerDay ? say("board.bidsText", { n: bidsPerDay }) : null],
    [say("board.coolDown"), describeCoolDown(board, "board.coolDownText")],
    [say("board.level"), me && modeOf(board) === "priority" ? String(me.level) : null],
    [say("board.tags"), me?.tags.join(", ") ?? null],
  ];
});
</script>

<template>
  <section class="card stack">
    <h2>{{ say("board.about") }}</h2>
    <p v-if="board.description" class="typed">{{ board.description }}</p>
    <FactList :facts="facts" />
    <p v-if="modeOf(board) === 'bidding'" class="muted">{{ say("board.abuse") }}</p>
  </section>
</template>
