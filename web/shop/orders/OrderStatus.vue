<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import { shop } from "../app/shop.ts";
import { t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import HoldCountDown from "./HoldCountDown.vue";
import { isReservation, statusName, timeLeftLabel } from "./reservation.ts";
import StatusHeading from "./StatusHeading.vue";
import { statusTones } from "./status-tones.ts";

const props = defineProps<{ order: Order; paysOnline: boolean; isSaleCancelled: boolean }>();

const icons: Record<Order["status"], string> = {
  held: "clock-o",
  confirmed: "passed",
  submitted: "eye-o",
  fulfilled: "logistics",
  cancelled: "close",
  expired: "underway-o",
  refunded: "refund-o",
};

const text = computed<string>(() => {
  const { status } = props.order;
  if (isReservation(props.order)) return t("reservation.text");
  // A reservation that has lapsed was never waiting for a payment.
  if (status === "expired" && props.order.bargain?.stage === "reserved")
    return t("reservation.over");
  const hasOnlineWording = props.paysOnline && (status === "held" || status === "expired");
  return t(hasOnlineWording ? `onlineStatusText.${status}` : `statusText.${status}`);
});
const showsContact = computed<boolean>(
  () =>
    props.order.bargain?.stage !== "reserved" &&
    (props.order.status === "expired" || (props.order.status === "held" && !props.paysOnline)),
);
</script>

<template>
  <section class="card stack">
    <StatusHeading
      :title="statusName(order)"
      :icon="icons[order.status]"
      :tone="statusTones[order.status]"
    >
      <HoldCountDown
        v-if="order.holdUntil"
        :until="order.holdUntil"
        :label="timeLeftLabel(order)"
      />
    </StatusHeading>
    <p>{{ text }}</p>
    <NoticeBox v-if="isSaleCancelled" tone="wait">{{ t("sale.cancelled") }}</NoticeBox>
    <div v-if="shop?.contact && showsContact" class="contact">
      <h2>{{ t(order.status === "held" ? "order.howToPay" : "account.contact") }}</h2>
      <p class="typed">{{ shop.contact }}</p>
    </div>
    <p v-if="!isSaleCancelled && ['cancelled', 'expired'].includes(order.status)">
      <RouterLink class="link" :to="`/campaigns/${order.campaignId}`">
        {{ t("order.again") }}
      </RouterLink>
    </p>
  </section>
</template>

<style scoped>
.contact {
  padding: 12px;
  border-radius: 10px;
  background: var(--page);
}

.contact,
h2 {
  font-size: 14px;
}
</style>
