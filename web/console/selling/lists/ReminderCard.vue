<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count, dateTime } from "../../../shared/format.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";

defineProps<{ campaign: FullCampaign; reminders: Answer<"getDemand">["reminders"] }>();
</script>

<template>
  <section class="card" aria-labelledby="reminders-title">
    <h2 id="reminders-title">{{ t("reminders.title") }}</h2>
    <dl class="facts">
      <dt>{{ t("reminders.people") }}</dt>
      <dd>{{ count(reminders.people) }}</dd>
      <template v-for="({ opensAt }, index) in campaign.rounds" :key="index">
        <dt>{{ t("rounds.numbered", { n: index + 1 }) }}</dt>
        <dd>
          {{ count(reminders.byRound[index] ?? 0) }}
          <span class="muted">· {{ dateTime(opensAt, campaign.timeZone) }}</span>
        </dd>
      </template>
      <template v-if="campaign.registration">
        <dt>{{ t("registration.closesAt") }}</dt>
        <dd>{{ dateTime(campaign.registration.closesAt, campaign.timeZone) }}</dd>
      </template>
    </dl>
  </section>
</template>
