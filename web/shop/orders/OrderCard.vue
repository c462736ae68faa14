<script setup lang="ts">
import type { Campaign, Order } from "rushgate/client";
import { computed } from "vue";
import { dateTime, money } from "../../shared/format.ts";
import { kinds } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";
import LineList from "../ui/LineList.vue";
import StatusTag from "../ui/StatusTag.vue";
import HoldCountDown from "./HoldCountDown.vue";
import { campaignOf } from "./order-campaigns.ts";
import { statusTones } from "./status-tones.ts";
import { statusName, timeLeftLabel } from "./status-words.ts";

const props = defineProps<{ order: Order }>();

const campaign = computed<Campaign | undefined>(() => campaignOf(props.order.campaignId));
const summary = computed(() => campaign.value && kinds[campaign.value.kind].summary);
</script>

<template>
  <RouterLink class="card stack" :to="`/orders/${order.no}`">
    <div class="spread">
      <div>
        <h2>{{ campaign?.title ?? t("order.title", { no: order.no }) }}</h2>
        <p class="muted">
          {{ t("order.placedAt", { time: dateTime(order.createdAt, campaign?.timeZone) }) }}
        </p>
      </div>
      <StatusTag :tone="statusTones[order.status]">{{ statusName(order) }}</StatusTag>
    </div>
    <component :is="summary" v-if="summary" :campaign="campaign" />
    <LineList :lines="order.lines" :items="campaign?.items" :currency="order.currency" />
    <div class="spread foot">
      <HoldCountDown
        v-if="order.holdUntil"
        :until="order.holdUntil"
        :label="timeLeftLabel(order)"
      />
      <p class="total">
        {{ t("price.total") }} <strong>{{ money(order.amount, order.currency) }}</strong>
      </p>
    </div>
  </RouterLink>
</template>

<style scoped>
.foot {
  flex-wrap: wrap;
  gap: 4px 12px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
  font-size: 14px;
}

.total {
  margin-left: auto;
}
</style>
