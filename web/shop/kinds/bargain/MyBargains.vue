<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { watch } from "vue";
import { client } from "../../app/client.ts";
import { usePages } from "../../app/pages.ts";
import { price } from "../../messages/wording.ts";
import PagedCard from "../../ui/PagedCard.vue";
import StatusTag from "../../ui/StatusTag.vue";
import { statusNow, statusTones } from "./live-bargain.ts";
import { say } from "./messages.ts";

/** The list is read again when `version` changes. */
const props = defineProps<{ offer: Campaign; version: number }>();

const pages = usePages((cursor) =>
  client.get("/v1/campaigns/{id}/bargains", {
    path: { id: props.offer.id },
    query: { cursor, limit: 5 },
  }),
);
const { list, refresh } = pages;
watch([() => props.version, () => props.offer.closesAt, () => props.offer.status], refresh);

const nameOf = (item: string): string =>
  props.offer.items.find(({ key }) => key === item)?.name ?? item;
</script>

<template>
  <PagedCard :title="say('offer.mine')" :pages="pages" :is-empty="!list?.data.length">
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
  </PagedCard>
</template>

<style scoped>
.name {
  flex: 1;
}
</style>
