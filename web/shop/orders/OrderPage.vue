<script setup lang="ts">
import type { Campaign, Order, Problem } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { useRoute } from "vue-router";
import { client } from "../app/client.ts";
import NotFoundPage from "../app/NotFoundPage.vue";
import SavedOrLoading from "../app/SavedOrLoading.vue";
import { useTitle } from "../app/title.ts";
import { kinds, viewsOf } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";
import { useOrderMoney } from "../payment/order-money.ts";
import PayStep from "../payment/PayStep.vue";
import RefundList from "../payment/RefundList.vue";
import RefundOrder from "../payment/RefundOrder.vue";
import { allowsOwnRefund } from "../payment/refund-policy.ts";
import { waysToPay } from "../payment/ways-to-pay.ts";
import CostList from "../pricing/CostList.vue";
import BackLink from "../ui/BackLink.vue";
import LineList from "../ui/LineList.vue";
import CancelOrder from "./CancelOrder.vue";
import { useLiveOrders } from "./live-orders.ts";
import OrderDetails from "./OrderDetails.vue";
import OrderHistory from "./OrderHistory.vue";
import OrderStatus from "./OrderStatus.vue";
import { campaignOf, followCampaigns } from "./order-campaigns.ts";
import { isUnpayable } from "./status-words.ts";

const props = defineProps<{ no: string }>();

useTitle(() => t("order.title", { no: props.no }));

const { heard, hear } = useLiveOrders();
const problem = shallowRef<Problem>();
const order = computed<Order | undefined>(() => heard.get(props.no));
const campaign = computed<Campaign | undefined>(
  () => order.value && campaignOf(order.value.campaignId),
);
const kind = computed(() => campaign.value && kinds[campaign.value.kind]);
const ownPage = computed(() => order.value && viewsOf(order.value)?.page);
const orderMoney = useOrderMoney(props.no, () => (ownPage.value ? undefined : order.value), hear);
const { refunds } = orderMoney;

const paysOnline = computed<boolean>(
  () => !!order.value?.amount && waysToPay(order.value.currency).length > 0,
);
const mayRefund = computed<boolean>(
  () => order.value?.status === "confirmed" && !!campaign.value && allowsOwnRefund(campaign.value),
);

async function load(): Promise<void> {
  problem.value = undefined;
  const result = await client.get("/v1/orders/{no}", { path: { no: props.no } });
  if (result.ok) hear(result.data);
  else problem.value = result.problem;
}

void load();
// A return from a provider proves nothing, but is a good moment to ask.
if (useRoute().query.returned) void orderMoney.check();
followCampaigns(() => (order.value ? [order.value.campaignId] : []));
</script>

<template>
  <component
    :is="ownPage"
    v-if="ownPage"
    :order="order"
    :campaign="campaign"
    @done="hear"
    @outdated="load"
  />
  <div v-else-if="order" class="stack narrow">
    <BackLink to="/orders">{{ t("nav.myOrders") }}</BackLink>
    <OrderStatus
      :order="order"
      :pays-online="paysOnline"
      :is-sale-cancelled="!!campaign?.cancelledAt"
    />
    <PayStep
      v-if="order.status === 'held' && paysOnline && !isUnpayable(order)"
      :order="order"
      :money="orderMoney"
    />
    <component :is="kind.goods" v-if="kind?.goods" :order="order" :campaign="campaign" />
    <RefundList
      v-if="refunds.length > 0"
      :order="order"
      :refunds="refunds"
      :time-zone="campaign?.timeZone"
    />
    <section class="card stack">
      <h2>
        <RouterLink :to="`/campaigns/${order.campaignId}`">
          {{ campaign?.title ?? t("checkout.items") }}
          <VanIcon name="arrow" aria-hidden="true" />
        </RouterLink>
      </h2>
      <LineList :lines="order.lines" :items="campaign?.items" :currency="order.currency" />
      <CostList :cost="order" :currency="order.currency" :refunded="order.refunded" />
    </section>
    <OrderDetails :order="order" />
    <OrderHistory :order="order" :time-zone="campaign?.timeZone" />
    <CancelOrder
      v-if="order.status === 'held'"
      :no="no"
      :question="
        order.entryId
          ? t('offer.cancelQuestion')
          : viewsOf(order)?.unpayable?.(order)?.cancelQuestion
      "
      @done="hear"
      @outdated="load"
    />
    <component
      :is="kind?.refund ?? RefundOrder"
      v-else-if="mayRefund"
      :order="order"
      :campaign="campaign"
      @done="hear"
      @outdated="load"
    />
  </div>
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <SavedOrLoading v-else class="narrow" :problem="problem" @retry="load" />
</template>
