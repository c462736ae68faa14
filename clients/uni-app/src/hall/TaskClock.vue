<script setup lang="ts">
import type { Item } from "rushgate/client";
import { now } from "../session/waking.ts";
import CountDown from "../ui/CountDown.vue";
import { words } from "../words/language.ts";

defineProps<{ task: Item }>();
</script>

<template>
  <view>
    <!-- A second's grace, since `now` trails the clock and a new task would flash as unopened. -->
    <CountDown
      v-if="task.task && Date.parse(task.task.appearsAt) > now + 1000"
      :label="words.opensIn"
      :until="task.task.appearsAt"
    />
    <CountDown v-else-if="task.task?.endsAt" :label="words.closesIn" :until="task.task.endsAt" />
  </view>
</template>
