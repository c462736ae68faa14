<script setup lang="ts">
import type { Campaign, Problem } from "rushgate/client";
import { computed, onUnmounted, ref, shallowRef, watch } from "vue";
import { useRoute } from "vue-router";
import { client } from "../app/client.ts";
import { now } from "../app/clock.ts";
import NotFoundPage from "../app/NotFoundPage.vue";
import { providePromoCode } from "../codes/promo-code.ts";
import { isBeforeDraw } from "../lists/stages.ts";
import LoadState from "../ui/LoadState.vue";
import { lazy } from "../ui/lazy.ts";
import { kinds } from "./kinds.ts";
import { whyShut } from "./shut.ts";

const props = defineProps<{ id: string }>();

const PresaleNotice = lazy(() => import("../access/PresaleNotice.vue"));
const RestrictedPage = lazy(() => import("../access/RestrictedPage.vue"));
const RoomPanel = lazy(() => import("../access/RoomPanel.vue"));

const listed = shallowRef<Campaign>();
const problem = shallowRef<Problem>();
const isBarred = ref(false);
let stop: (() => void) | undefined;

const code = providePromoCode(
  props.id,
  () => !!listed.value && !!kinds[listed.value.kind].takesCodes,
);

function withUnlocked<Entry extends { key: string }>(shown: Entry[], unlocked: Entry[]): Entry[] {
  return [...unlocked.filter(({ key }) => !shown.some((one) => one.key === key)), ...shown];
}

/** With the hidden items that the shopper's code shows. */
const campaign = computed<Campaign | undefined>(() => {
  const [terms, checked] = [listed.value, code.checked.value];
  if (!terms || !checked?.unlockedItems.length) return terms;
  return {
    ...terms,
    items: withUnlocked(terms.items, checked.unlockedItems),
    products: withUnlocked(terms.products, checked.unlockedProducts),
    rounds: terms.rounds.map((round, at) => ({
      ...round,
      release: { ...round.release, ...checked.unlockedReleases[at] },
    })),
  };
});

// A code often starts with the sale, and each round brings more of a hidden item.
watch(
  () => listed.value && whyShut(listed.value),
  (_shut, before) => before && code.refresh(),
);

const presale = computed<Campaign["eligibility"] | undefined>(() => {
  const terms = campaign.value?.eligibility;
  return terms?.until && Date.parse(terms.until) <= now.value ? null : terms;
});

// An entry is no race, and needs no turn.
const route = useRoute();
const hasRoom = computed<boolean>(
  () => !!listed.value?.waitingRoom && !isBeforeDraw(listed.value) && !route.meta.hidesRoom,
);

// One watch serves all the campaign's pages, so moving between them loads nothing.
function watchAfresh(): void {
  stop?.();
  problem.value = undefined;
  stop = client.live.watchCampaign(props.id, (result) => {
    listed.value = result.ok ? result.data : undefined;
    problem.value = result.ok ? undefined : result.problem;
  });
}

watchAfresh();
onUnmounted(() => stop?.());
</script>

<template>
  <template v-if="campaign">
    <div v-if="presale || hasRoom" class="stack access" :class="{ narrow: $route.meta.isNarrow }">
      <PresaleNotice
        v-if="presale"
        :terms="presale"
        :time-zone="campaign.timeZone"
        @barred="isBarred = $event"
      />
      <!-- During a presale, the room would refuse anyone who is not eligible, so it is hidden from them. -->
      <RoomPanel v-if="hasRoom && !(presale && isBarred)" :campaign="campaign" />
    </div>
    <RouterView :campaign="campaign" />
  </template>
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <RestrictedPage v-else-if="problem?.status === 401 || problem?.status === 403" />
  <LoadState v-else :problem="problem" @retry="watchAfresh" />
</template>

<style scoped>
.access {
  margin-bottom: 12px;
}

/* Someone who has scrolled down while waiting must still see their turn come. */
.access:has(.due) {
  position: sticky;
  top: 60px;
  z-index: 4;
}
</style>
