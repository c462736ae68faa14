<script setup lang="ts">
import type { Campaign, Item, Problem } from "rushgate/client";
import { onUnmounted, shallowRef, useTemplateRef, watch } from "vue";
import ActionButton from "../../ui/ActionButton.vue";
import EmptyState from "../../ui/EmptyState.vue";
import LoadState from "../../ui/LoadState.vue";
import MoreButton from "../../ui/MoreButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import { useLiveHall } from "./live-hall.ts";
import { say } from "./messages.ts";
import { isTaskGone } from "./refusals.ts";
import { useSteadyList } from "./steady-list.ts";
import TaskCard from "./TaskCard.vue";
import type { Worker } from "./worker.ts";

const props = defineProps<{ board: Campaign; tag?: string; worker: Worker }>();
const emit = defineEmits<{ seen: [tasks: readonly Item[]] }>();

const refusalShownMs = 8000;

const list = useTemplateRef<HTMLElement>("list");
const { hall, problem, isLoadingMore, restart, more, drop } = useLiveHall(
  props.board.id,
  props.tag,
);
const { rows, waiting, settle } = useSteadyList(hall, more, list);
const refusal = shallowRef<string>();
let timer: number | undefined;

function refuse({ key }: Item, words?: string, cause?: Problem): void {
  refusal.value = words;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    refusal.value = undefined;
  }, refusalShownMs);
  if (!cause || !isTaskGone(cause)) return;
  drop(key);
  // The button that had the focus goes with its card.
  list.value?.focus({ preventScroll: true });
}

function showNew(): void {
  settle();
  scrollTo({ top: 0 });
}

watch(hall, (shown) => emit("seen", shown?.tasks ?? []));
onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <div ref="list" class="stack list" tabindex="-1">
    <LoadState v-if="!hall" :problem="problem" @retry="restart" />
    <EmptyState
      v-else-if="rows.length === 0"
      icon="todo-list-o"
      :title="say('hall.empty')"
      :text="say('hall.emptyText')"
    />
    <TransitionGroup v-else tag="ul" name="task" class="stack">
      <li v-for="{ task, isGone } in rows" :key="task.key">
        <TaskCard
          :board="board"
          :task="task"
          :worker="worker"
          :is-gone="isGone"
          :report="(words, cause) => refuse(task, words, cause)"
        />
      </li>
    </TransitionGroup>
    <MoreButton v-if="hall?.hasMore" :busy="isLoadingMore" @press="more" />
    <ActionButton v-if="waiting > 0" class="news" primary @press="showNew">
      {{ say("hall.news", { n: waiting }) }}
    </ActionButton>
    <div class="refusal" role="alert">
      <NoticeBox v-if="refusal" tone="bad">{{ refusal }}</NoticeBox>
    </div>
  </div>
</template>

<style scoped>
:root .list:focus {
  outline: none;
}

/* A tap that was meant for what was here a moment ago must not land on a card that is moving in. */
.task-move,
.task-enter-active {
  transition:
    transform 0.4s,
    opacity 0.4s;
  pointer-events: none;
}

.task-enter-from {
  opacity: 0;
}

.task-leave-active {
  display: none;
}

/* These two float, so that they move nothing. */
.list .news,
.refusal {
  position: fixed;
  z-index: 10;
  left: 50%;
  transform: translateX(-50%);
}

.list .news {
  top: 72px;
  border-radius: 22px;
  box-shadow: 0 4px 16px rgb(0 0 0 / 20%);
}

.refusal {
  bottom: calc(16px + env(safe-area-inset-bottom));
  width: calc(100% - 32px);
  max-width: 480px;
  pointer-events: none;
}

.refusal > * {
  border: 1px solid;
  box-shadow: 0 4px 16px rgb(0 0 0 / 14%);
}

@media (prefers-reduced-motion: reduce) {
  .task-move {
    transition-timing-function: step-start;
  }
}
</style>
