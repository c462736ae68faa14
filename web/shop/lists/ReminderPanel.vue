<script setup lang="ts">
import type { Campaign, Problem, Reminder, Result } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { now } from "../app/clock.ts";
import { useCoolDown } from "../app/cool-down.ts";
import { userId } from "../app/session.ts";
import { signInAndReturnTo } from "../app/sign-in-path.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { explain } from "../messages/translate.ts";
import OrderAction from "../orders/OrderAction.vue";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import { say } from "./reminder-messages.ts";
import { comingOpenings } from "./stages.ts";

const props = defineProps<{ campaign: Campaign }>();

const { id } = props.campaign;
const [route, router] = [useRoute(), useRouter()];
const reminder = shallowRef<Reminder>();
const problem = shallowRef<Problem>();
const isSending = ref(false);
// One button sets and removes, so a double tap must not do both.
const coolDown = useCoolDown();
const pauseMs = 600;

const wishKey = `remind:${id}`;
const wish = recall<{ round?: number }>(wishKey);
const picked = ref(wish?.round);

const write = (time: string): string => dateTime(time, props.campaign.timeZone);
const openings = computed<ReturnType<typeof comingOpenings>>((before) => {
  const fresh = comingOpenings(props.campaign);
  return before && JSON.stringify(before) === JSON.stringify(fresh) ? before : fresh;
});
const opening = computed(
  () => openings.value.find(({ round }) => round === picked.value) ?? openings.value[0],
);
const has = (round: number | undefined): boolean =>
  reminder.value?.rounds.some((one) => one === round) === true;
const isSet = computed<boolean>(() => has(opening.value?.round));

const standing = computed<"open" | "registered" | "missed" | "closed" | undefined>(() => {
  const { registration } = props.campaign;
  if (!registration) return undefined;
  if (reminder.value?.registered) return "registered";
  if (now.value < Date.parse(registration.closesAt)) return "open";
  return reminder.value ? "missed" : "closed";
});
/** The last reminder is the registration, which only its own button gives up. */
const isRegistration = computed<boolean>(
  () => standing.value === "registered" && isSet.value && reminder.value?.rounds.length === 1,
);
const button = computed<string | undefined>(() => {
  if (standing.value === "open") return say("registration.register");
  if (standing.value === "closed")
    return userId.value === null ? say("registration.signIn") : undefined;
  if (standing.value === "missed" || !opening.value || isRegistration.value) return undefined;
  return say(isSet.value ? "reminder.remove" : "reminder.set");
});
const calendarUrl = computed<string>(
  () => `${client.urlOf("/v1/campaigns/{id}/opening.ics", { id })}?round=${opening.value?.round}`,
);

let latest = 0;
async function show(call: Promise<Result<Reminder>>): Promise<void> {
  const turn = ++latest;
  const result = await call;
  if (turn !== latest) return;
  problem.value = result.ok ? undefined : result.problem;
  if (result.ok) reminder.value = result.data;
}

async function press(): Promise<void> {
  const round = opening.value?.round;
  if (userId.value === null) {
    if (standing.value !== "closed") remember(wishKey, { round });
    return void router.push(signInAndReturnTo(route.fullPath));
  }
  if (coolDown.seconds.value > 0) return;
  isSending.value = true;
  await show(isSet.value ? client.removeReminder(id, round) : client.setReminder(id, round));
  isSending.value = false;
  coolDown.start(pauseMs);
}

function explainRefusal(refusal: Problem): string {
  return refusal.code === "wrong_state" ? say("reminder.tooLate") : explain(refusal);
}

forget(wishKey);
if (userId.value !== null) void (wish ? press() : show(client.myReminder(id)));
</script>

<template>
  <section class="card stack" :aria-label="say(standing ? 'registration.title' : 'reminder.title')">
    <h2 v-if="standing">{{ say("registration.title") }}</h2>
    <select
      v-if="opening && openings.length > 1 && standing !== 'missed'"
      :value="opening.round"
      :aria-label="say('reminder.round')"
      @change="picked = Number(($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ round, opensAt } in openings" :key="round" :value="round">
        {{ write(opensAt) }}{{ has(round) ? " ✓" : "" }}
      </option>
    </select>
    <div class="stack" role="status">
      <NoticeBox
        v-if="standing && campaign.registration"
        :tone="standing === 'registered' ? 'good' : standing === 'open' ? 'info' : 'wait'"
      >
        {{ say(`registration.${standing}`, { time: write(campaign.registration.closesAt) }) }}
      </NoticeBox>
      <p v-if="opening && (isSet || !standing)">
        {{ say(isSet ? "reminder.isSet" : "reminder.lead", { time: write(opening.opensAt) }) }}
      </p>
      <NoticeBox v-if="problem" tone="bad">{{ explainRefusal(problem) }}</NoticeBox>
    </div>
    <div v-if="button || (opening && standing !== 'missed')" class="spread">
      <ActionButton v-if="button" :primary="standing === 'open'" :busy="isSending" @press="press">
        {{ button }}
      </ActionButton>
      <a v-if="opening" class="link muted" :href="calendarUrl" download>
        {{ say("reminder.calendar") }}
      </a>
    </div>
    <OrderAction
      v-if="standing === 'registered'"
      :label="say('registration.cancel')"
      :question="say('registration.question')"
      :yes="say('registration.yes')"
      :keep="say('registration.keep')"
      :send="() => client.removeReminder(id)"
      :explain="explain"
      @done="reminder = $event"
    />
  </section>
</template>

<style scoped>
select {
  min-height: 44px;
  padding: 0 12px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--paper);
  color: inherit;
  font: inherit;
}
</style>
