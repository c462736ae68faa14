<script setup lang="ts">
import type { Answer, Campaign } from "rushgate/client";
import { shallowRef } from "vue";
import { client } from "../../app/client.ts";
import { usePolling } from "../../app/polling.ts";
import { useFrozen } from "./frozen.ts";
import { say } from "./messages.ts";
import { prizeName } from "./wording.ts";

const props = defineProps<{ campaign: Campaign; isFrozen: boolean }>();

const latest = shallowRef<Answer<"listRecentWinners">["data"]>([]);
const winners = useFrozen(
  () => latest.value,
  () => props.isFrozen,
);

usePolling(async () => {
  const path = { id: props.campaign.id };
  const result = await client.get("/v1/campaigns/{id}/winners", { path });
  if (result.ok) latest.value = result.data.data;
}, 10_000);
</script>

<template>
  <section v-if="winners.length > 0" class="card stack">
    <h2>{{ say("draw.winners") }}</h2>
    <ul>
      <li v-for="(winner, index) in winners" :key="index" class="spread">
        <span class="who">{{ winner.name ?? say("draw.someone") }}</span>
        <span>{{ prizeName(campaign, winner.prize) }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding: 3px 0;
  font-size: 14px;
}

.who {
  flex: none;
  color: var(--muted);
}
</style>
