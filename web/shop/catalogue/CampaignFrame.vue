<script setup lang="ts">
import type { Campaign, Problem } from "rushgate/client";
import { onUnmounted, shallowRef } from "vue";
import { client } from "../app/client.ts";
import NotFoundPage from "../app/NotFoundPage.vue";
import LoadState from "../ui/LoadState.vue";

const props = defineProps<{ id: string }>();

const campaign = shallowRef<Campaign>();
const problem = shallowRef<Problem>();
let stop: (() => void) | undefined;

// One watch serves all the campaign's pages, so moving between them loads nothing.
function watchAfresh(): void {
  stop?.();
  problem.value = undefined;
  stop = client.live.watchCampaign(props.id, (result) => {
    if (result.ok) campaign.value = result.data;
    else problem.value = result.problem;
  });
}

watchAfresh();
onUnmounted(() => stop?.());
</script>

<template>
  <RouterView v-if="campaign" :campaign="campaign" />
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <LoadState v-else :problem="problem" @retry="watchAfresh" />
</template>
