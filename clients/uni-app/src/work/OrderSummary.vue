<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import CountDown from "../ui/CountDown.vue";
import { dateTime, money } from "../words/format.ts";
import { words } from "../words/language.ts";
import { isReleased, isSentBack } from "./progress.ts";

const tones: Partial<Record<Order["status"], string>> = {
  held: "wait",
  confirmed: "info",
  submitted: "info",
  fulfilled: "good",
};

const props = defineProps<{ order: Order }>();
const status = computed<{ label: string; tone?: string }>(() => {
  const { order } = props;
  if (isSentBack(order)) return { label: words.value.sentBack, tone: "bad" };
  if (isReleased(order)) return { label: words.value.released };
  return { label: words.value.statuses[order.status], tone: tones[order.status] };
});
</script>

<template>
  <view class="stack">
    <view class="spread top">
      <view class="heading">{{ order.lines[0]?.name }}</view>
      <view class="reward">{{ money(order.amount, order.currency) }}</view>
    </view>
    <view class="spread">
      <view><text class="tag" :class="status.tone">{{ status.label }}</text></view>
      <CountDown v-if="order.holdUntil" :label="words.acceptWithin" :until="order.holdUntil" />
      <CountDown
        v-else-if="order.status === 'confirmed' && order.work?.deadline"
        :label="words.submitWithin"
        :until="order.work.deadline"
      />
      <view v-else class="muted">{{ dateTime(order.createdAt) }}</view>
    </view>
  </view>
</template>
