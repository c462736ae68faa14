<script setup lang="ts">
import type { Campaign, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import { dateTime } from "../../../shared/format.ts";
import { userId } from "../../app/session.ts";
import { signInAndReturnTo } from "../../app/sign-in-path.ts";
import { explain } from "../../messages/translate.ts";
import HashList from "../../proofs/HashList.vue";
import { notedCommitment } from "../../proofs/noted-commitment.ts";
import { saveRecord } from "../../proofs/save-record.ts";
import ActionButton from "../../ui/ActionButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import RuleList from "../../ui/RuleList.vue";
import { say } from "./messages.ts";
import { checkRecord, type DrawRecord, type Odds, readRecord, type Verdict } from "./record.ts";
import { prizeName } from "./wording.ts";

const props = defineProps<{ campaign: Campaign; odds: Odds }>();

// The saved record has them all.
const mostListed = 20;

const noted = notedCommitment(props.campaign.id);
const checked = shallowRef<{ record: DrawRecord; verdict: Verdict }>();
const isChecking = ref(false);
const problem = shallowRef<Problem>();

const hasChanged = computed<boolean>(() => !!noted && noted.commitment !== props.odds.commitment);
const hashes = computed<[string, string | null][]>(() => [
  [say("check.commitment"), props.odds.commitment],
  [noted ? say("check.noted", { time: dateTime(noted.at) }) : "", noted?.commitment ?? null],
  [say("check.seed"), props.odds.seed ?? say("check.secret")],
]);
const mismatches = computed<string[]>(() => {
  const { keepsCommitment = true, faults = [] } = checked.value?.verdict ?? {};
  return [
    ...(hasChanged.value ? [say("check.changed")] : []),
    ...(keepsCommitment ? [] : [say("check.broken")]),
    ...faults.slice(0, mostListed).map(({ fault, number }) => say(`check.${fault}`, { number })),
  ];
});

async function check(): Promise<void> {
  isChecking.value = true;
  checked.value = undefined;
  const result = await readRecord(props.campaign.id, props.odds);
  isChecking.value = false;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok)
    checked.value = { record: result.data, verdict: checkRecord(result.data, userId.value ?? "") };
}
</script>

<template>
  <section class="card stack">
    <h2>{{ say("check.title") }}</h2>
    <p>{{ say("check.lead") }}</p>
    <HashList :facts="hashes" />
    <template v-if="odds.seed !== null">
      <ActionButton v-if="userId" primary :busy="isChecking" @press="check">{{
        say("check.run")
      }}</ActionButton>
      <ActionButton v-else primary @press="$router.push(signInAndReturnTo($route.path))">
        {{ say("check.signIn") }}
      </ActionButton>
    </template>
    <div class="stack" role="status">
      <NoticeBox v-if="problem" tone="bad">{{ explain(problem) }}</NoticeBox>
      <template v-if="mismatches.length > 0">
        <NoticeBox tone="bad"><strong>{{ say("check.failed") }}</strong></NoticeBox>
        <RuleList :rules="mismatches" />
      </template>
      <NoticeBox v-else-if="checked" tone="good">
        {{ say("check.passed", { n: checked.record.draws.length }) }}
        {{ say(noted ? "check.same" : "check.unnoted") }}
      </NoticeBox>
    </div>
    <template v-if="checked">
      <ul>
        <li v-for="draw in checked.record.draws.slice(-mostListed)" :key="draw.id" class="spread">
          <span class="muted">{{
            say("check.row", { number: draw.number, roll: draw.roll })
          }}</span>
          <span>
            {{ prizeName(campaign, draw.prize) }}
            <small v-if="draw.downgrade" class="why">{{
              say(`draw.${draw.downgrade}`, { name: prizeName(campaign, draw.rolled) })
            }}</small>
          </span>
        </li>
      </ul>
      <ActionButton @press="saveRecord('draw-record.json', checked.record)">{{
        say("check.save")
      }}</ActionButton>
    </template>
    <p class="muted">{{ say("check.limits") }}</p>
  </section>
</template>

<style scoped>
li {
  font-size: 14px;
}

.why {
  display: block;
}

li .muted {
  flex: none;
}
</style>
