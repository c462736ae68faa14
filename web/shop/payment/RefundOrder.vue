<script setup lang="ts">
import type { Campaign, Order, Result } from "rushgate/client";
import { money } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { randomId } from "../app/random-id.ts";
import { t } from "../messages/translate.ts";
import OrderAction from "../orders/OrderAction.vue";
import { explainRefundRefusal } from "./refund-policy.ts";

const props = defineProps<{ order: Order; campaign?: Campaign }>();

// The same for every try, so that one whose answer was lost is not refused the second time.
const reference = randomId();

function refund(): Promise<Result<Order>> {
  const path = { no: props.order.no };
  return client.post("/v1/orders/{no}/refund", { path, body: { reference } });
}
</script>

<template>
  <OrderAction
    :label="t('refund.ask')"
    :question="
      t('refund.question', { amount: money(order.amount - order.refunded, order.currency) })
    "
    :yes="t('refund.yes')"
    :send="refund"
    :explain="explainRefundRefusal"
  />
</template>
