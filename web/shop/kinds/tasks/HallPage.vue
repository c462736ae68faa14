<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { computed, ref, shallowReactive } from "vue";
import { useTitle } from "../../app/title.ts";
import { hasEnded } from "../../catalogue/hours.ts";
import { t } from "../../messages/translate.ts";
import BackLink from "../../ui/BackLink.vue";
import BoardPhase from "./BoardPhase.vue";
import BoardTerms from "./BoardTerms.vue";
import MyBids from "./MyBids.vue";
import { say } from "./messages.ts";
import { isUnfinished } from "./stages.ts";
import TagFilter from "./TagFilter.vue";
import TaskList from "./TaskList.vue";
import { modeOf } from "./terms.ts";
import { useWorker } from "./worker.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => props.campaign.title);

const worker = useWorker(props.campaign.id, modeOf(props.campaign) === "bidding");
const { me, orders, bids } = worker;
const tag = ref<string>();
// Kept once seen, so that a filter does not vanish with its last task.
const seenTags = shallowReactive(new Set<string>());
const tags = computed<string[]>(() => [...new Set([...(me.value?.tags ?? []), ...seenTags])]);
const inHand = computed<number>(() => orders.value.filter(isUnfinished).length);

function noteTags(tasks: readonly Item[]): void {
  for (const seen of tasks.flatMap(({ task }) => task?.tags ?? [])) seenTags.add(seen);
}
</script>

<template>
  <div class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="stack two-columns">
      <section class="card stack heading">
        <BoardPhase :board="campaign" />
        <h1>{{ campaign.title }}</h1>
        <p class="muted">{{ say(`modeText.${modeOf(campaign)}`) }}</p>
        <p class="spread">
          {{
            say(hasEnded(campaign) ? "refusal.closed" : "board.openTasks", {
              n: campaign.board?.openTasks ?? 0,
            })
          }}
          <RouterLink class="link" to="/tasks">
            {{ inHand > 0 ? say("mine.inHand", { n: inHand }) : say("mine.title") }}
          </RouterLink>
        </p>
      </section>
      <section v-if="!hasEnded(campaign)" class="stack tall">
        <div class="spread bar">
          <h2>{{ say("hall.label") }}</h2>
          <TagFilter v-if="tags.length > 0" v-model="tag" :tags="tags" />
        </div>
        <TaskList :key="tag ?? ''" :board="campaign" :tag="tag" :worker="worker" @seen="noteTags" />
      </section>
      <div class="stack">
        <MyBids :board="campaign" :bids="bids" />
        <BoardTerms :board="campaign" :me="me" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.heading {
  gap: 8px;
}

.bar {
  height: 36px;
}

.bar h2 {
  flex: none;
}

@media (min-width: 760px) {
  .two-columns {
    grid-template-columns: minmax(0, 4fr) minmax(0, 7fr);
  }
}
</style>
