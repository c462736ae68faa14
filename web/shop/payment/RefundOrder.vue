<script setup lang="ts">
import type { Order, Problem, Result } from "rushgate/client";
import { money } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { randomId } from "../app/random-id.ts";
import { explain, t } from "../messages/translate.ts";
import OrderAction from "../orders/OrderAction.vue";

const props = defineProps<{ order: Order }>();

// The same for every try, so that one whose answer was lost is not refused the second time.
const reference = randomId();

function refund(): Promise<Result<Order>> {
  const path = { no: props.order.no };
  return client.post("/v1/orders/{no}/refund", { path, body: { reference } });
}

function explainRefusal(problem: Problem): string {
  return ["closed", "forbidden"].includes(problem.code) ? t("refund.tooLate") : explain(problem);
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
    :explain="explainRefusal"
  />
</template>
