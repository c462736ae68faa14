<script setup lang="ts">
import type { Campaign, Turn } from "rushgate/client";
import { computed, onUnmounted, shallowRef, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { lineToJoin } from "../../../src/access/fairness/room-lines.ts";
import { dateTime } from "../../shared/format.ts";
import { language } from "../../shared/language.ts";
import { hoursOf } from "../../shared/phase.ts";
import { client } from "../app/client.ts";
import { now } from "../app/clock.ts";
import { userId } from "../app/session.ts";
import { signInAndReturnTo } from "../app/sign-in-path.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { comingRounds } from "../catalogue/rounds.ts";
import { whyShut } from "../catalogue/shut.ts";
import { hasWaitlist } from "../lists/stages.ts";
import { explain } from "../messages/translate.ts";
import { duration, roughWait } from "../messages/wording.ts";
import ActionButton from "../ui/ActionButton.vue";
import CountDown from "../ui/CountDown.vue";
import { coloursOf, type Tone } from "../ui/tone.ts";
import { say } from "./messages.ts";

interface Words {
  readonly tone: Tone;
  readonly text?: string;
  readonly button?: string;
}

const props = defineProps<{ campaign: Campaign }>();

const [route, router] = [useRoute(), useRouter()];
const heard = shallowRef<Turn>();

// Each round has a line of its own, so a turn that is over counts only in its round.
const round = computed<string | null>(() => hoursOf(props.campaign, now.value).opensAt);
const turnRound = shallowRef(round.value);
const isOver = ({ stage }: Turn): boolean => stage === "used" || stage === "expired";
const turn = computed<Turn | undefined>(() => {
  const isNewLine =
    props.campaign.rounds.length > 0 &&
    (round.value !== turnRound.value || whyShut(props.campaign) === "not_open");
  return heard.value && isOver(heard.value) && isNewLine ? { stage: "outside" } : heard.value;
});

// Someone who only looks takes no place: their unused pass would hold up those behind.
const hasTapped = recall<string>("joining") === props.campaign.id && userId.value !== null;
forget("joining");
const room = client.watchRoom(props.campaign.id, { join: hasTapped }, (latest) => {
  if (!isOver(latest)) turnRound.value = round.value;
  heard.value = latest;
});
onUnmounted(() => room.stop());

// Whoever has come as far as the checkout means to buy.
watch(
  () => route.meta.needsShopper && turn.value?.stage === "outside",
  (isDue) => isDue && room.join(),
);

function join(): void {
  if (userId.value === null) {
    remember("joining", props.campaign.id);
    void router.push(signInAndReturnTo(route.fullPath));
  } else room.join();
}

/** Set while a round is on, and the line to join is already the next one's. */
const nextLineAt = computed<string | undefined>(() => {
  const { id, timeZone } = props.campaign;
  const rounds = props.campaign.rounds.map(({ opensAt, closesAt, release }) => ({
    opensAt: Date.parse(opensAt),
    closesAt: Date.parse(closesAt),
    release,
  }));
  const { opensAt } = lineToJoin({ id, opensAt: null, rounds }, now.value);
  const isNext = opensAt !== null && opensAt > now.value && !whyShut(props.campaign);
  return isNext ? dateTime(opensAt, timeZone) : undefined;
});

const count = (value: number): string => value.toLocaleString(language.value);

function describeWait(ms: number | null): string {
  if (ms === null) return say("room.still");
  if (ms < 60_000) return say("room.soon");
  // Seconds that went up and down would only make people anxious.
  return ms <= 90_000 ? duration(120) : roughWait(Math.ceil(ms / 1000));
}

function describe(at: Turn): Words {
  const time = nextLineAt.value;
  if (time && (at.stage === "outside" || isOver(at))) {
    const button = say(userId.value === null ? "room.signIn" : "room.joinNext");
    return { tone: "info", text: say("room.forNext", { time }), button };
  }
  if (time && at.stage === "early") return { tone: "info", text: say("room.inNext", { time }) };
  switch (at.stage) {
    case "outside":
      return {
        tone: "info",
        text: say(
          whyShut(props.campaign) === "not_open" ? "room.outsideEarly" : "room.outsideOpen",
        ),
        button: say(userId.value === null ? "room.signIn" : "room.join"),
      };
    case "joining":
      return { tone: "info" };
    case "early":
      return {
        tone: "info",
        text: say("room.earlyText", { n: at.waiting, count: count(at.waiting) }),
      };
    case "waiting":
      if (at.isPaused) return { tone: "wait", text: say("room.paused") };
      return { tone: "info", text: at.waitMs === null ? say("room.stillText") : undefined };
    case "admitted":
      return { tone: "good", text: say("room.admittedText") };
    case "used":
    case "expired":
      return { tone: "wait", text: say("room.againText"), button: say("room.again") };
    case "sold_out":
      if (hasWaitlist(props.campaign)) return { tone: "plain", text: say("room.waitlist") };
      return {
        tone: "plain",
        text: say(comingRounds(props.campaign).length > 0 ? "room.nextRound" : "room.sold_outText"),
      };
    case "closed":
      return { tone: "plain" };
    case "refused":
      return { tone: "wait", text: explain(at.problem), button: say("room.retry") };
  }
}

// For a moment after the room is switched on or off, the campaign and the room can disagree.
const hasNoRoom = (at: Turn): boolean =>
  at.stage === "refused" && at.problem.code === "wrong_state";
const words = computed<Words | undefined>(() =>
  turn.value && !hasNoRoom(turn.value) ? describe(turn.value) : undefined,
);
</script>

<template>
  <section
    v-if="turn && words"
    class="room"
    :class="{ due: turn.stage === 'admitted' }"
    :style="coloursOf(words.tone)"
    :aria-label="say('room.label')"
  >
    <!-- The figures stay outside it, or a screen reader would read them out every second. -->
    <div class="words" role="status">
      <p class="title">{{ say(`room.${turn.stage}`) }}</p>
      <p v-if="words.text" :aria-live="turn.stage === 'early' ? 'off' : undefined">
        {{ words.text }}
      </p>
      <p v-if="turn.stage === 'early' || turn.stage === 'waiting'">{{ say("room.stay") }}</p>
    </div>
    <dl v-if="turn.stage === 'waiting'">
      <div>
        <dt>{{ say("room.position") }}</dt>
        <dd>{{ count(turn.position) }}</dd>
      </div>
      <div>
        <dt>{{ say("room.wait") }}</dt>
        <dd>{{ describeWait(turn.waitMs) }}</dd>
      </div>
    </dl>
    <CountDown
      v-else-if="turn.stage === 'admitted'"
      :label="say('room.endsIn')"
      :until="turn.passEndsAt"
    />
    <ActionButton v-else-if="words.button" primary @press="join">{{ words.button }}</ActionButton>
  </section>
</template>

<style scoped>
.room {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 32px;
  align-items: center;
  padding: 16px;
  border-radius: var(--radius);
  font-size: 14px;
}

.words {
  flex: 1 1 200px;
}

.title,
dd {
  font-size: 18px;
  font-weight: 700;
}

dl {
  display: flex;
  gap: 32px;
  font-variant-numeric: tabular-nums;
}
</style>
