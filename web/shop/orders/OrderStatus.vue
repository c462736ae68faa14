<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import { shop } from "../app/shop.ts";
import { viewsOf } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import HoldCountDown from "./HoldCountDown.vue";
import StatusHeading from "./StatusHeading.vue";
import { statusTones } from "./status-tones.ts";
import { isUnpayable, statusName, timeLeftLabel } from "./status-words.ts";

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
  const own = viewsOf(props.order)?.unpayable?.(props.order)?.text;
  if (own) return own;
  if (props.order.entryId && status === "held") return t("offer.held");
  const hasOnlineWording = props.paysOnline && (status === "held" || status === "expired");
  return t(hasOnlineWording ? `onlineStatusText.${status}` : `statusText.${status}`);
});
const showsContact = computed<boolean>(
  () =>
    !isUnpayable(props.order) &&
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
    <NoticeBox v-if="order.entryId" tone="info">{{ t("offer.note") }}</NoticeBox>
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
