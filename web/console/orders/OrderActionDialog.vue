<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, reactive } from "vue";
import { moneyText } from "../../shared/amounts.ts";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { kindOfOrder } from "../campaigns/kinds.ts";
import FormDialog from "../forms/FormDialog.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import type { Explanations } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import type { OrderAction } from "./statuses.ts";

const props = defineProps<{
  order: Order;
  action: Extract<OrderAction, "confirm" | "cancel" | "fulfil">;
}>();
const emit = defineEmits<{ close: [] }>();

const { no, amount, currency } = props.order;
const path = { no };
const submission = useSubmit();
const form = reactive({
  reference: "",
  amount: moneyText(amount, currency),
  carrier: "",
  trackingNumber: "",
});

const refusedPayment = computed<Explanations>(() => ({
  sold_out: "confirm.noStock",
  all_held: "confirm.noStock",
  limit_reached: "confirm.overLimit",
  wrong_state:
    submission.problem?.reason === "order_cancelled"
      ? "confirm.orderCancelled"
      : "confirm.alreadyPaid",
  closed:
    submission.problem?.reason === "performance_over"
      ? "confirm.performanceOver"
      : "confirm.campaignCancelled",
  wrong_amount: "confirm.wrongAmount",
}));

const senders: Record<typeof props.action, () => Promise<Order | undefined>> = {
  confirm: () =>
    submission.send(
      (fields) => ({
        reference: fields.text("reference", form.reference),
        amount: fields.money("amount", form.amount, currency),
      }),
      (body) => api.post("/v1/admin/orders/{no}/confirm", { path, body }),
    ),
  cancel: () => submission.run(() => api.post("/v1/admin/orders/{no}/cancel", { path, body: {} })),
  fulfil: () =>
    submission.send(
      () => ({
        carrier: form.carrier.trim() || undefined,
        trackingNumber: form.trackingNumber.trim() || undefined,
      }),
      (body) => api.post("/v1/admin/orders/{no}/fulfil", { path, body }),
    ),
};

async function submit(): Promise<void> {
  if (await senders[props.action]()) emit("close");
}

const cancelLead = kindOfOrder(props.order)?.orders?.cancelLead;
</script>

<template>
  <FormDialog
    :title="t(`orderAction.${action}`)"
    :action="t(`orderAction.${action}`)"
    :submission="submission"
    :is-dangerous="action === 'cancel'"
    :explanations="action === 'confirm' ? refusedPayment : undefined"
    @submit="submit"
    @close="emit('close')"
  >
    <p v-if="cancelLead && action === 'cancel'">{{ t(cancelLead) }}</p>
    <p v-else>{{ t(`orderActionLead.${action}`, { amount: money(amount, currency) }) }}</p>
    <template v-if="action === 'confirm'">
      <p v-if="order.status === 'expired' || order.status === 'cancelled'">
        {{ t("confirm.late") }}
      </p>
      <div>
        <TextField
          v-model="form.reference"
          :label="t('confirm.reference')"
          :hint="t('confirm.referenceHint')"
          :error="submission.errors.reference"
          maxlength="128"
        />
        <TextField
          v-model="form.amount"
          :label="t('confirm.amount', { currency })"
          :error="submission.errors.amount"
          inputmode="decimal"
        />
      </div>
    </template>
    <div v-else-if="action === 'fulfil'" class="fields">
      <TextField
        v-model="form.carrier"
        :label="t('orders.carrier')"
        :hint="t('general.optional')"
        :error="submission.errors.carrier"
        maxlength="100"
      />
      <TextField
        v-model="form.trackingNumber"
        :label="t('orders.trackingNumber')"
        :hint="t('general.optional')"
        :error="submission.errors.trackingNumber"
        maxlength="128"
      />
    </div>
  </FormDialog>
</template>
