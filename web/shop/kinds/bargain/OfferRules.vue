<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { hourFacts } from "../../catalogue/hours.ts";
import { t } from "../../messages/translate.ts";
import { duration } from "../../messages/wording.ts";
import { refundPolicy } from "../../payment/refund-policy.ts";
import { chargeFacts } from "../../pricing/wording.ts";
import FactList from "../../ui/FactList.vue";
import RuleList from "../../ui/RuleList.vue";
import { say } from "./messages.ts";

const props = defineProps<{ offer: Campaign }>();

// What the server uses where an offer sets no time.
const daySeconds = 86_400;

const rules = computed(() => {
  const terms = { lifetimeSeconds: daySeconds, paymentSeconds: daySeconds, ...props.offer.rules };
  const { curve, bargainsPerUser, helpsPerDay } = terms;
  const { perUserLimit } = props.offer;
  return [
    say("rules.cuts"),
    curve && say("rules.curve", { n: curve.firstHelps, percent: curve.sharePercent }),
    say("rules.lifetime", { duration: duration(terms.lifetimeSeconds) }),
    say(terms.reserveStock ? "rules.reserved" : "rules.unreserved"),
    say("rules.payment", { duration: duration(terms.paymentSeconds) }),
    terms.buyEarly && say("rules.buyEarly"),
    !!bargainsPerUser && say("rules.bargains", { n: bargainsPerUser }),
    !!perUserLimit && say("rules.orders", { n: perUserLimit }),
    !!helpsPerDay && say("rules.helps", { n: helpsPerDay }),
    say("rules.abuse"),
  ];
});
const facts = computed<[string, string | null][]>(() => {
  return [
    ...hourFacts(props.offer),
    ...chargeFacts(props.offer),
    [t("refund.title"), refundPolicy(props.offer)],
  ];
});
</script>

<template>
  <section class="card stack">
    <h2>{{ say("rules.title") }}</h2>
    <p v-if="offer.description" class="typed">{{ offer.description }}</p>
    <RuleList :rules="rules" />
    <FactList :facts="facts" />
  </section>
</template>
