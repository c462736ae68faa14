<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import HoldCountDown from "../../orders/HoldCountDown.vue";
import { campaignOf } from "../../orders/order-campaigns.ts";
import { statusTones } from "../../orders/status-tones.ts";
import PictureFrame from "../../ui/PictureFrame.vue";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import { prizeStatus } from "./wording.ts";

const props = defineProps<{ order: Order; nameOnly?: boolean }>();

const picture = computed<string | null | undefined>(() => {
  const { campaignId, lines } = props.order;
  return campaignOf(campaignId)?.items.find(({ key }) => key === lines[0]?.item)?.picture;
});
</script>

<template>
  <div class="stack line">
    <div class="spread">
      <PictureFrame :id="picture" class="thumb" square />
      <div class="name">
        <p>{{ order.lines[0]?.name }}</p>
        <p v-if="order.prize?.isGift" class="muted">{{ say("prize.gift") }}</p>
      </div>
      <StatusTag v-if="!nameOnly" :tone="statusTones[order.status]">{{
        prizeStatus(order)
      }}</StatusTag>
    </div>
    <HoldCountDown
      v-if="order.holdUntil && !nameOnly"
      class="time"
      :label="say('prize.timeLeft')"
      :until="order.holdUntil"
    />
  </div>
</template>

<style scoped>
.line {
  gap: 4px;
}

.thumb {
  flex: none;
  width: 52px;
  border-radius: 10px;
}

.name {
  flex: 1;
}

.time {
  font-size: 14px;
  text-align: right;
}
</style>
