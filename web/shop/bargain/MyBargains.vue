<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { watch } from "vue";
import { client } from "../app/client.ts";
import { usePages } from "../app/pages.ts";
import { price } from "../messages/wording.ts";
import MoreButton from "../ui/MoreButton.vue";
import StatusTag from "../ui/StatusTag.vue";
import { statusNow, statusTones } from "./live-bargain.ts";
import { say } from "./messages.ts";

/** The list is read again when `version` changes. */
const props = defineProps<{ offer: Campaign; version: number }>();

const { list, problem, isLoading, loadMore, refresh } = usePages((cursor) =>
  client.get("/v1/campaigns/{id}/bargains", {
    path: { id: props.offer.id },
    query: { cursor, limit: 5 },
  }),
);
watch(() => props.version, refresh);

const nameOf = (item: string): string =>
  props.offer.items.find(({ key }) => key === item)?.name ?? item;
</script>

<template>
  <section v-if="list?.data.length || problem" class="card stack">
    <h2>{{ say("offer.mine") }}</h2>
    <ul class="stack">
      <li v-for="bargain in list?.data" :key="bargain.id">
        <RouterLink class="spread" :to="`/bargains/${bargain.id}`">
          <div class="name">
            <p>{{ nameOf(bargain.item) }}</p>
            <p class="muted">
              {{ price(bargain.price, offer.currency) }}
              · {{ say("bargain.progress", { made: bargain.cutsMade, cuts: bargain.cuts }) }}
            </p>
          </div>
          <StatusTag :tone="statusTones[statusNow(bargain)]">
            {{ say(`status.${statusNow(bargain)}`) }}
          </StatusTag>
          <VanIcon name="arrow" aria-hidden="true" />
        </RouterLink>
      </li>
    </ul>
    <MoreButton
      v-if="list?.nextCursor || problem"
      :busy="isLoading"
      :problem="problem"
      @press="loadMore"
    />
  </section>
</template>

<style scoped>
.name {
  flex: 1;
}
</style>
