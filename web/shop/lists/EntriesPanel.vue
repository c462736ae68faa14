<script setup lang="ts">
import type { Campaign, Entry } from "rushgate/client";
import { computed } from "vue";
import { explain, t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import EntryCard from "./EntryCard.vue";
import { isActive } from "./known-entries.ts";
import { useLiveEntries } from "./live-entries.ts";
import { say } from "./messages.ts";
import { isWaitlistOpen } from "./stages.ts";

const props = defineProps<{ campaign: Campaign }>();

const { entries, offers, problem, read } = useLiveEntries(() => props.campaign);

/** An entry that is over gives way to a newer one for its item, and a withdrawn one to any newer one. */
const shown = computed<Entry[]>(() =>
  entries.value.filter(
    (entry, at, all) =>
      isActive(entry) ||
      !all.slice(0, at).some(({ item }) => item === entry.item || entry.status === "withdrawn"),
  ),
);
const invites = computed<boolean>(
  () =>
    isWaitlistOpen(props.campaign) &&
    props.campaign.items.some(({ available }) => available === 0) &&
    !entries.value.some((entry) => isActive(entry) || entry.status === "bought"),
);
</script>

<template>
  <NoticeBox v-if="problem" tone="bad" role="alert">
    {{ say("entry.unread") }} {{ explain(problem) }}
    <button class="link" type="button" @click="read">{{ t("state.retry") }}</button>
  </NoticeBox>
  <EntryCard
    v-for="entry in shown"
    :key="entry.id"
    :campaign="campaign"
    :entry="entry"
    :offer="offers.get(entry.orderNo ?? '')"
    @outdated="read"
  />
  <NoticeBox v-if="invites" tone="info">{{ say("entry.invitation") }}</NoticeBox>
</template>
