<script setup lang="ts">
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import LoadState from "../../ui/LoadState.vue";
import ForecastTable from "./ForecastTable.vue";
import ProofCard from "./ProofCard.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const load = useLoad(
  () => api.get("/v1/admin/campaigns/{id}/odds", { path: { id: props.campaign.id } }),
  { everyMs: 2000 },
);
</script>

<template>
  <div class="stack">
    <LoadState v-slot="{ data: odds }" :load="load">
      <ForecastTable v-if="campaign.status !== 'closed'" :campaign="campaign" :odds="odds" />
      <ProofCard :odds="odds" />
    </LoadState>
  </div>
</template>
