<script setup lang="ts">
import type { Campaign, Help, Problem } from "rushgate/client";
import { computed, ref, shallowReactive, shallowRef, watchEffect } from "vue";
import { dateTime, money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import MoreButton from "../../ui/MoreButton.vue";
import type { SeenBargain } from "./live-bargain.ts";
import { say } from "./messages.ts";

const props = defineProps<{ bargain: SeenBargain; offer: Campaign }>();

const byNumber = shallowReactive(new Map<number, Help>());
const isLoading = ref(false);
const problem = shallowRef<Problem>();

function note(helps: readonly Help[]): void {
  for (const help of helps) byNumber.set(help.number, help);
}
watchEffect(() => note(props.bargain.helps));

// Only the unbroken run from the newest, since more can come between two answers than one holds.
const helps = computed<Help[]>(() => {
  const run: Help[] = [];
  let help = byNumber.get(props.bargain.helps[0]?.number ?? 0);
  for (; help; help = byNumber.get(help.number - 1)) run.push(help);
  return run;
});
const oldest = computed<number>(() => helps.value.slice(-1)[0]?.number ?? 1);

async function loadMore(): Promise<void> {
  isLoading.value = true;
  const result = await client.get("/v1/bargains/{id}/helps", {
    path: { id: props.bargain.id },
    query: { cursor: String(oldest.value), limit: 50 },
  });
  isLoading.value = false;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok) note(result.data.data);
}
</script>

<template>
  <section class="card stack">
    <h2>{{ say("bargain.helpers") }}</h2>
    <p v-if="helps.length === 0" class="muted">{{ say("bargain.nobody") }}</p>
    <ul v-else class="stack">
      <li v-for="help in helps" :key="help.number" class="spread">
        <div>
          <p>{{ help.name ?? say("bargain.someone") }}</p>
          <time class="muted" :datetime="help.at">{{ dateTime(help.at, offer.timeZone) }}</time>
        </div>
        <strong>−{{ money(help.cut, offer.currency) }}</strong>
      </li>
    </ul>
    <MoreButton v-if="oldest > 1" :busy="isLoading" :problem="problem" @press="loadMore" />
  </section>
</template>

<style scoped>
strong {
  flex: none;
  color: var(--brand);
}
</style>
