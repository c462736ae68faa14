<script setup lang="ts">
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import LoadState from "../../ui/LoadState.vue";
import type { FullCampaign } from "../campaign.ts";
import LiveFigures from "./LiveFigures.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const load = useLoad(
  () => api.get("/v1/admin/campaigns/{id}/activity", { path: { id: props.campaign.id } }),
  { everyMs: 1000 },
);
</script>

<template>
  <div class="stack">
    <LoadState v-slot="{ data }" :load="load"
      ><LiveFigures :campaign="campaign" :activity="data" /></LoadState
    >
  </div>
</template>
