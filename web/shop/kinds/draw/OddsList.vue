<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { million } from "../../../../src/kinds/draw/rules/proof.ts";
import { count } from "../../../shared/format.ts";
import { locale } from "../../../shared/language.ts";
import { duration } from "../../messages/wording.ts";
import FactList from "../../ui/FactList.vue";
import { say } from "./messages.ts";
import PrizeDescription from "./PrizeDescription.vue";
import type { Odds } from "./record.ts";
import { prizeName } from "./wording.ts";

type Fact = [name: string, value: string | null];

const props = defineProps<{ campaign: Campaign; odds: Odds }>();

function oddsFact(ppm: number): Fact {
  // Four decimals say any number per million exactly.
  const percent = (ppm / million).toLocaleString(locale.value, {
    style: "percent",
    maximumFractionDigits: 4,
  });
  return [say("rules.odds"), say("rules.perMillion", { percent, count: count(ppm) })];
}

function factsOf({ item: key, oddsPpm, inPool, given }: Odds["prizes"][number]): Fact[] {
  const { items, holdSeconds } = props.campaign;
  const { total = 0, daily, delivery = "goods" } = items.find((item) => item.key === key) ?? {};
  const day = new Date(props.odds.firstDay).toLocaleDateString(locale.value, {
    dateStyle: "medium",
    timeZone: "UTC",
  });
  const release = daily?.carryOver ? "rules.carried" : "rules.uncarried";
  return [
    oddsFact(oddsPpm),
    [say("rules.total"), count(total)],
    [say("rules.inPool"), props.odds.seed === null ? count(inPool) : null],
    [say("rules.daily"), daily ? say(release, { count: count(daily.perDay), day }) : null],
    [say("rules.given"), given > 0 ? count(given) : null],
    [say("rules.delivery"), say(`rules.${delivery}`, { duration: duration(holdSeconds) })],
  ];
}

const losingPpm = computed<number>(() =>
  props.odds.prizes.reduce((left, { oddsPpm }) => left - oddsPpm, million),
);
</script>

<template>
  <section class="card stack">
    <h2>{{ say("rules.prizes") }}</h2>
    <ul class="stack">
      <li v-for="prize in odds.prizes" :key="prize.item">
        <h3>{{ prizeName(campaign, prize.item) }}</h3>
        <PrizeDescription class="description" :campaign="campaign" :prize="prize.item" />
        <FactList :facts="factsOf(prize)" />
      </li>
      <li>
        <h3>{{ say("draw.nothing") }}</h3>
        <FactList :facts="[oddsFact(losingPpm)]" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

h3,
.description {
  margin-bottom: 6px;
  font-size: 15px;
}

li dl {
  grid-template-columns: 7.5em minmax(0, 1fr);
  gap: 2px 12px;
}
</style>
