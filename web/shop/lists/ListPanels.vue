<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { hasEnded } from "../catalogue/hours.ts";
import { lazy } from "../ui/lazy.ts";
import { comingOpenings } from "./stages.ts";

/** Loads each panel only for a campaign that needs it. */
const props = defineProps<{ campaign: Campaign }>();

const BallotPanel = lazy(() => import("./BallotPanel.vue"));
const EntriesPanel = lazy(() => import("./EntriesPanel.vue"));
const ReminderPanel = lazy(() => import("./ReminderPanel.vue"));

const takesReminders = computed<boolean>(
  () =>
    !hasEnded(props.campaign) &&
    (props.campaign.registration !== null || comingOpenings(props.campaign).length > 0),
);
</script>

<template>
  <EntriesPanel v-if="campaign.ballot || campaign.waitlist" :campaign="campaign" />
  <BallotPanel v-if="campaign.ballot" :campaign="campaign" :terms="campaign.ballot" />
  <ReminderPanel v-if="takesReminders" :campaign="campaign" />
</template>
