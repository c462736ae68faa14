<script setup lang="ts">
import { computed, ref } from "vue";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { useLoad } from "../../api/use-load.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";
import BallotCard from "./BallotCard.vue";
import DemandTable from "./DemandTable.vue";
import EntryGroups from "./EntryGroups.vue";
import EntryTable from "./EntryTable.vue";
import ReminderCard from "./ReminderCard.vue";

const props = defineProps<{ campaign: FullCampaign }>();
defineEmits<{ changed: [] }>();

const demand = useLoad(
  () => api.get("/v1/admin/campaigns/{id}/demand", { path: { id: props.campaign.id } }),
  { everyMs: 5000 },
);
const hasList = computed(() => Boolean(props.campaign.ballot ?? props.campaign.waitlist));
/** An exclusion in either table changes the other. */
const exclusions = ref(0);

function showExclusion(): void {
  exclusions.value++;
  void demand.reload();
}
</script>

<template>
  <div class="stack">
    <p v-if="!hasList" class="card muted">{{ t("lists.none") }}</p>
    <p v-else-if="campaign.status === 'draft'" class="card muted">{{ t("lists.draft") }}</p>
    <BallotCard v-else-if="campaign.ballot" :campaign="campaign" />
    <LoadState v-slot="{ data }" :load="demand">
      <DemandTable v-if="hasList" :campaign="campaign" :items="data.items" />
      <ReminderCard :campaign="campaign" :reminders="data.reminders" />
    </LoadState>
    <template v-if="campaign.status !== 'draft' && can('orders:read')">
      <EntryGroups v-if="hasList" v-bind="{ campaign, exclusions }" @excluded="showExclusion" />
      <EntryTable v-bind="{ campaign, exclusions }" @excluded="showExclusion" />
    </template>
  </div>
</template>
