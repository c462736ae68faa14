<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../shared/format.ts";
import { hasEnded } from "../catalogue/hours.ts";
import { t } from "../messages/translate.ts";
import { duration } from "../messages/wording.ts";
import FactList from "../ui/FactList.vue";
import { useLiveBallot } from "./live-ballot.ts";
import { say } from "./messages.ts";
import { isBallotOpen } from "./stages.ts";

const props = defineProps<{ campaign: Campaign; terms: NonNullable<Campaign["ballot"]> }>();

const { ballot } = useLiveBallot(() => props.campaign);

const text = computed<string>(() => {
  if (hasEnded(props.campaign)) return t("problem.closed");
  if (props.terms.drawnAt) return say("ballot.drawn");
  if (isBallotOpen(props.campaign)) return say("ballot.open");
  if (ballot.value?.state !== "awaiting_beacon") return say("ballot.closed");
  return say(ballot.value.beacon?.overdue ? "ballot.overdue" : "ballot.beacon");
});

const facts = computed<[string, string | null][]>(() => {
  const { entriesCloseAt, reviewSeconds, offerSeconds, drawnAt } = props.terms;
  const write = (time: string | number): string => dateTime(time, props.campaign.timeZone);
  if (drawnAt) return [[say("ballot.drawnAt"), write(drawnAt)]];
  if (hasEnded(props.campaign)) return [];
  const drawAt = ballot.value?.beacon?.at ?? Date.parse(entriesCloseAt) + reviewSeconds * 1000;
  return [
    [say("ballot.closesAt"), write(entriesCloseAt)],
    [say("ballot.drawAt"), write(drawAt)],
    [say("ballot.toPay"), duration(offerSeconds)],
  ];
});
</script>

<template>
  <section class="card stack" :aria-label="t('ballot.tag')">
    <div class="spread">
      <h2>{{ t("ballot.tag") }}</h2>
      <RouterLink class="link muted" :to="`/campaigns/${campaign.id}/ballot`">
        {{ say("ballot.check") }}
      </RouterLink>
    </div>
    <p role="status">{{ text }}</p>
    <FactList :facts="facts" />
  </section>
</template>
