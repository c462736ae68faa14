<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import HoldCountDown from "../../orders/HoldCountDown.vue";
import OrderDetails from "../../orders/OrderDetails.vue";
import OrderHistory from "../../orders/OrderHistory.vue";
import StatusHeading from "../../orders/StatusHeading.vue";
import { statusTones } from "../../orders/status-tones.ts";
import BackLink from "../../ui/BackLink.vue";
import ClaimForm from "./ClaimForm.vue";
import { say } from "./messages.ts";
import PrizeCode from "./PrizeCode.vue";
import PrizeDescription from "./PrizeDescription.vue";
import PrizeLine from "./PrizeLine.vue";
import { prizeStatus } from "./wording.ts";

const props = defineProps<{ order: Order; campaign?: Campaign }>();
defineEmits<{ done: [order: Order]; outdated: [] }>();

const delivery = computed(() => props.order.prize?.delivery);
const text = computed<string | undefined>(() => {
  const { status, holdUntil } = props.order;
  if (holdUntil) return say("prize.held", { time: dateTime(holdUntil, props.campaign?.timeZone) });
  if (status !== "confirmed") return undefined;
  return say(delivery.value === "goods" ? "prize.goods" : "prize.webhook");
});
const eventNames = computed<string[]>(() => [
  say(props.order.prize?.isGift ? "prize.gift" : "prize.won"),
  ...props.order.history.map(({ status }) => prizeStatus({ ...props.order, status })),
]);
</script>

<template>
  <div class="stack narrow">
    <BackLink to="/orders">{{ t("nav.myOrders") }}</BackLink>
    <section class="card stack">
      <StatusHeading :title="prizeStatus(order)" icon="gift-o" :tone="statusTones[order.status]">
        <HoldCountDown
          v-if="order.holdUntil"
          :label="say('prize.timeLeft')"
          :until="order.holdUntil"
        />
      </StatusHeading>
      <PrizeLine :order="order" name-only />
      <PrizeDescription :campaign="campaign" :prize="order.lines[0]?.item" />
      <p v-if="text">{{ text }}</p>
      <p>
        <RouterLink class="link" :to="`/campaigns/${order.campaignId}`">
          {{ campaign?.title ?? say("draw.tag") }}
        </RouterLink>
      </p>
    </section>
    <PrizeCode v-if="delivery === 'code' && order.status === 'fulfilled'" :no="order.no" />
    <ClaimForm
      v-if="delivery === 'goods' && (order.status === 'held' || order.status === 'confirmed')"
      :order="order"
      @done="$emit('done', $event)"
      @outdated="$emit('outdated')"
    />
    <OrderDetails :order="order" />
    <OrderHistory :order="order" :names="eventNames" :time-zone="campaign?.timeZone" />
  </div>
</template>
