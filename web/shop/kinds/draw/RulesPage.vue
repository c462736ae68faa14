<script setup lang="ts">
import type { Campaign, Problem } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { client } from "../../app/client.ts";
import { usePolling } from "../../app/polling.ts";
import { useTitle } from "../../app/title.ts";
import { hourFacts } from "../../catalogue/hours.ts";
import BackLink from "../../ui/BackLink.vue";
import FactList from "../../ui/FactList.vue";
import LoadState from "../../ui/LoadState.vue";
import RuleList from "../../ui/RuleList.vue";
import DrawCheck from "./DrawCheck.vue";
import { say } from "./messages.ts";
import OddsList from "./OddsList.vue";
import type { Odds } from "./record.ts";
import { prizeName } from "./wording.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => say("draw.rules"));

const odds = shallowRef<Odds>();
const problem = shallowRef<Problem>();

async function load(): Promise<void> {
  const result = await client.get("/v1/campaigns/{id}/odds", { path: { id: props.campaign.id } });
  if (result.ok) odds.value = result.data;
  else problem.value = result.problem;
}
usePolling(async () => odds.value?.seed || load(), 5000);

function chanceRules({ rules, timeZone }: Campaign): string[] {
  const { chancesPerDay: perDay = null, chancesTotal: inAll = null } = rules;
  if (perDay === null && inAll === null) return [say("rules.unlimited")];
  if (perDay === 0 || inAll === 0) return [say("rules.grantedOnly")];
  return [
    ...(perDay === null ? [] : [say("rules.perDay", { n: perDay, zone: timeZone })]),
    ...(inAll === null ? [] : [say("rules.inAll", { n: inAll })]),
    say("rules.granted"),
  ];
}

const rules = computed(() => {
  const { maxWinsPerUser, consolation } = odds.value ?? {};
  return [
    ...chanceRules(props.campaign),
    !!maxWinsPerUser && say("rules.cap", { n: maxWinsPerUser }),
    consolation
      ? say("rules.consolation", { name: prizeName(props.campaign, consolation) })
      : say("rules.noConsolation"),
    say("rules.fixed"),
    say("rules.empty"),
    say("rules.abuse"),
  ];
});
const hours = computed<[string, string | null][]>(() => hourFacts(props.campaign));
</script>

<template>
  <div class="stack narrow">
    <BackLink :to="`/campaigns/${campaign.id}`">{{ campaign.title }}</BackLink>
    <h1>{{ say("draw.rules") }}</h1>
    <template v-if="odds">
      <OddsList :campaign="campaign" :odds="odds" />
      <section class="card stack">
        <h2>{{ say("rules.title") }}</h2>
        <RuleList :rules="rules" />
        <FactList v-if="campaign.opensAt || campaign.closesAt" :facts="hours" />
      </section>
      <DrawCheck :campaign="campaign" :odds="odds" />
    </template>
    <LoadState v-else :problem="problem" @retry="load" />
  </div>
</template>
