<script setup lang="ts">
import type { Item } from "rushgate/client";
import { money } from "../words/format.ts";
import { words } from "../words/language.ts";
import { type Board, isBidding } from "./boards.ts";

defineProps<{ board: Board; task: Item; isBrief?: boolean }>();
</script>

<template>
  <view class="stack">
    <view class="spread top">
      <view class="heading">{{ task.name }}</view>
      <view class="reward">
        <text v-if="isBidding(board)" class="muted ceiling">{{ words.upTo }}</text>
        <text>{{ money(task.price, board.currency) }}</text>
      </view>
    </view>
    <view v-if="task.description" :class="isBrief ? 'brief' : 'typed'">{{ task.description }}</view>
    <view v-if="task.task?.tags.length || task.total > 1">
      <text v-for="tag in task.task?.tags" :key="tag" class="tag">{{ tag }}</text>
      <text v-if="task.total > 1" class="muted">{{ words.placesLeft(task.available) }}</text>
    </view>
  </view>
</template>

<style scoped>
.ceiling {
  margin-right: 4px;
}

.brief {
  overflow: hidden;
  color: var(--muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
