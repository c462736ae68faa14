<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { computed, onUnmounted } from "vue";
import { client } from "../app/client.ts";
import { usePages } from "../app/pages.ts";
import SavedOrLoading from "../app/SavedOrLoading.vue";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import MoreButton from "../ui/MoreButton.vue";
import CampaignCard from "./CampaignCard.vue";
import { kinds } from "./kinds.ts";

useTitle(() => undefined);

const { list, problem, isLoading, loadMore, refresh } = usePages((cursor) =>
  client.get("/v1/campaigns", { query: { cursor, limit: 12 } }),
);

// The campaigns of one group share one card.
const cards = computed<CampaignSummary[]>(() =>
  (list.value?.data ?? []).filter(
    ({ showId }, at, all) =>
      showId === null || all.findIndex((one) => one.showId === showId) === at,
  ),
);

// The list is cacheable, so polling it costs less than a socket for everyone who is only looking.
const timer = setInterval(() => document.hidden || refresh(), 5000);
onUnmounted(() => clearInterval(timer));
</script>

<template>
  <div class="stack">
    <div class="heading">
      <h1>{{ t("list.title") }}</h1>
      <p>{{ t("list.lead") }}</p>
    </div>
    <SavedOrLoading v-if="!list" :problem="problem" @retry="loadMore" />
    <EmptyState
      v-else-if="list.data.length === 0"
      icon="shop-o"
      :title="t('list.empty')"
      :text="t('list.emptyText')"
    />
    <ul v-else>
      <li v-for="campaign in cards" :key="campaign.showId ?? campaign.id">
        <component :is="kinds[campaign.kind].card ?? CampaignCard" :campaign="campaign" />
      </li>
    </ul>
    <MoreButton v-if="list?.nextCursor" :busy="isLoading" :problem="problem" @press="loadMore" />
  </div>
</template>

<style scoped>
.heading {
  margin: 4px 0;
}

.heading p {
  color: var(--muted);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
  gap: 16px;
}
</style>
