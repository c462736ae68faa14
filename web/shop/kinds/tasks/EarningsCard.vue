<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { shallowRef, watch } from "vue";
import { money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import { explain } from "../../messages/translate.ts";
import NoticeBox from "../../ui/NoticeBox.vue";
import { say } from "./messages.ts";

/** The earnings are read again when the number of `approvals` changes. */
const props = defineProps<{ approvals: number }>();

const earnings = shallowRef<Result<Answer<"getMyEarnings">>>();

watch(
  () => props.approvals,
  async (approvals) => {
    const result = await client.get("/v1/earnings");
    if (approvals === props.approvals) earnings.value = result;
  },
  { immediate: true },
);
</script>

<template>
  <section class="card stack" :aria-label="say('mine.earnings')">
    <h2>{{ say("mine.earnings") }}</h2>
    <VanSkeleton v-if="!earnings" :row="1" />
    <NoticeBox v-else-if="!earnings.ok" tone="bad">{{ explain(earnings.problem) }}</NoticeBox>
    <p v-else-if="earnings.data.boards.length === 0" class="muted">
      {{ say("mine.nothingEarned") }}
    </p>
    <ul v-else class="stack">
      <li v-for="board in earnings.data.boards" :key="board.campaignId" class="spread">
        <div>
          <RouterLink :to="`/campaigns/${board.campaignId}`">{{ board.title }}</RouterLink>
          <p class="muted">{{ say("mine.approved", { n: board.tasks }) }}</p>
        </div>
        <strong>{{ money(board.amount, board.currency) }}</strong>
      </li>
    </ul>
  </section>
</template>

<style scoped>
strong {
  flex: none;
  color: var(--good);
  font-size: 20px;
}
</style>
