<script setup lang="ts">
import type { Campaign, Problem, Result } from "rushgate/client";
import { computed, onScopeDispose, ref, shallowRef } from "vue";
import { count, dateTime } from "../../shared/format.ts";
import NotFoundPage from "../app/NotFoundPage.vue";
import { userId } from "../app/session.ts";
import { signInAndReturnTo } from "../app/sign-in-path.ts";
import { useTitle } from "../app/title.ts";
import { explain } from "../messages/translate.ts";
import HashList from "../proofs/HashList.vue";
import { notedCommitment } from "../proofs/noted-commitment.ts";
import { saveRecord } from "../proofs/save-record.ts";
import ActionButton from "../ui/ActionButton.vue";
import BackLink from "../ui/BackLink.vue";
import LoadState from "../ui/LoadState.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import RuleList from "../ui/RuleList.vue";
import { checkList, checkRank, findOwnEntry, type Verdict } from "./ballot-check.ts";
import { say } from "./check-messages.ts";
import { type Ballot, useLiveBallot } from "./live-ballot.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => say("check.title"));

const { ballot, problem: loadProblem, read } = useLiveBallot(() => props.campaign);
const noted = computed(() => ballot.value && notedCommitment(props.campaign.id));
const running = ref<"rank" | "list">();
const checkedSoFar = ref(0);
const verdict = shallowRef<Verdict>();
const problem = shallowRef<Pick<Problem, "code">>();
const leaving = new AbortController();
onScopeDispose(() => leaving.abort());

function hashesOf({
  commitment,
  digest,
  entries,
  beacon,
  seed,
}: Ballot): [string, string | null][] {
  const write = (time: string | number): string => dateTime(time, props.campaign.timeZone);
  return [
    [say("check.commitment"), commitment],
    [
      noted.value ? say("check.noted", { time: write(noted.value.at) }) : "",
      noted.value?.commitment ?? null,
    ],
    [
      entries === null
        ? say("check.digest")
        : say("check.digestOf", { n: entries, count: count(entries) }),
      digest ?? say("check.unsealed"),
    ],
    beacon
      ? [
          say("check.round", { round: beacon.round, time: write(beacon.at) }),
          beacon.signature ?? say("check.unsigned"),
        ]
      : [say("check.beacon"), say("check.noBeacon")],
    [say("check.seed"), seed ?? say("check.secret")],
  ];
}

const mismatches = computed<string[]>(() => {
  const hasChanged = noted.value && noted.value.commitment !== ballot.value?.commitment;
  const faults = [...(hasChanged ? (["changed"] as const) : []), ...(verdict.value?.faults ?? [])];
  return faults.map((fault) => say(`fault.${fault}`));
});

const findings = computed<string[]>(() => {
  const { rank, entries, position } = verdict.value ?? {};
  const all = { n: entries?.length ?? 0, count: count(entries?.length ?? 0) };
  const { beacon, sealedAt } = ballot.value ?? {};
  const isSealedInTime = Date.parse(sealedAt ?? "") < Date.parse(beacon?.at ?? "");
  return [
    say(noted.value ? "passed.noted" : "passed.unnoted"),
    beacon && say(isSealedInTime ? "passed.beacon" : "passed.lateSeal"),
    rank === undefined
      ? userId.value && say("passed.noEntry")
      : say("passed.rank", { rank: count(rank) }),
    entries && say("passed.list", all),
    position && say("passed.position", { ...all, position: count(position) }),
  ].filter((sentence) => typeof sentence === "string");
});

async function runCheck(drawn: Ballot, what: "rank" | "list"): Promise<Result<Verdict>> {
  const own = await findOwnEntry(drawn.campaignId);
  if (!own.ok) return own;
  if (what === "rank") return { ok: true, data: await checkRank(drawn, own.data) };
  const onProgress = (checked: number): void => {
    checkedSoFar.value = checked;
  };
  return checkList(drawn, own.data, { onProgress, signal: leaving.signal });
}

async function check(drawn: Ballot, what: "rank" | "list"): Promise<void> {
  [running.value, checkedSoFar.value] = [what, 0];
  verdict.value = problem.value = undefined;
  // The script for the beacon's signature may fail to load.
  const result = await runCheck(drawn, what).catch(() => undefined);
  if (result?.ok) verdict.value = result.data;
  else problem.value = result?.problem ?? { code: "unreachable" };
  running.value = undefined;
}
</script>

<template>
  <NotFoundPage v-if="!campaign.ballot" />
  <div v-else class="stack narrow">
    <BackLink :to="`/campaigns/${campaign.id}`">{{ campaign.title }}</BackLink>
    <h1>{{ say("check.title") }}</h1>
    <section v-if="ballot" class="card stack">
      <p>{{ say("check.lead") }}</p>
      <HashList :facts="hashesOf(ballot)" />
      <template v-if="ballot.state === 'drawn'">
        <ActionButton
          v-if="userId"
          primary
          :busy="running === 'rank'"
          :blocked="!!running"
          @press="check(ballot, 'rank')"
        >
          {{ say("check.rank") }}
        </ActionButton>
        <ActionButton v-else primary @press="$router.push(signInAndReturnTo($route.path))">
          {{ say("check.signIn") }}
        </ActionButton>
        <ActionButton
          :busy="running === 'list'"
          :blocked="!!running"
          @press="check(ballot, 'list')"
        >
          {{
            running && checkedSoFar
              ? say("check.progress", { count: count(checkedSoFar) })
              : say("check.list")
          }}
        </ActionButton>
      </template>
      <NoticeBox v-else tone="info">{{ say("check.early") }}</NoticeBox>
      <div class="stack" role="status">
        <NoticeBox v-if="problem" tone="bad">{{ explain(problem) }}</NoticeBox>
        <template v-if="mismatches.length > 0">
          <NoticeBox tone="bad"><strong>{{ say("fault.title") }}</strong></NoticeBox>
          <RuleList :rules="mismatches" />
        </template>
        <template v-else-if="verdict">
          <NoticeBox tone="good"><strong>{{ say("passed.title") }}</strong></NoticeBox>
          <RuleList :rules="findings" />
        </template>
      </div>
      <ActionButton
        v-if="verdict?.entries"
        @press="saveRecord('ballot-record.json', { ballot, entries: verdict.entries })"
      >
        {{ say("check.save") }}
      </ActionButton>
      <p class="muted">
        {{ say("check.limits") }} {{ ballot.beacon ? "" : say("check.foreseeable") }}
      </p>
    </section>
    <LoadState v-else :problem="loadProblem" @retry="read" />
  </div>
</template>
