<script setup lang="ts">
import type { Body, Order } from "rushgate/client";
import { computed, reactive, watch } from "vue";
import { parseMoney } from "../../../../shared/amounts.ts";
import { money } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import type { FieldReader } from "../../../forms/field-reader.ts";
import SubmitForm from "../../../forms/SubmitForm.vue";
import TextField from "../../../forms/TextField.vue";
import { isInDoubt, useSubmit } from "../../../forms/use-submit.ts";
import type { Explanations } from "../../../messages/explain.ts";
import { t } from "../../../messages/translate.ts";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ paid: [change: number]; cancelled: []; refused: [] }>();

const methods = ["cash", "card"] as const;
const explanations: Explanations = {
  wrong_amount: "till.amountChanged",
  unreachable: "till.payUnanswered",
  busy: "till.payUnanswered",
  ...Object.fromEntries(
    ["seat_taken", "sold_out", "all_held", "limit_reached", "invalid_code", "closed"].map(
      (code) => [code, "till.holdLost"],
    ),
  ),
};

const submission = useSubmit();
const path = { id: props.order.campaignId, no: props.order.no };
const form = reactive({ method: "cash" as (typeof methods)[number], received: "", reference: "" });

/** Negative while the cash falls short. */
const change = computed(() => {
  const { amount, currency } = props.order;
  return form.method === "cash" ? (parseMoney(form.received, currency) ?? amount) - amount : 0;
});

watch(
  () => form.received,
  () => {
    submission.errors = {};
  },
);

/** This form appears under the pointer, where a double tap on the last one's button must not record money. */
function ignoreSecondTap(click: MouseEvent): void {
  if (click.detail < 2) return;
  click.preventDefault();
  click.stopPropagation();
}

function read(fields: FieldReader): Body<"paySale"> {
  const { amount, currency } = props.order;
  if (form.method === "card")
    return { method: "card", amount, reference: form.reference.trim() || undefined };
  fields.optionalMoney("received", form.received, currency);
  if (change.value < 0)
    fields.refuse("received", t("till.short", { amount: money(-change.value, currency) }));
  return { method: "cash", amount };
}

async function pay(): Promise<void> {
  const changeDue = change.value;
  const paid = await submission.send(read, (body) =>
    api.post("/v1/admin/campaigns/{id}/box-office/sales/{no}/pay", { path, body }),
  );
  if (paid) emit("paid", changeDue);
  else if (submission.problem && !isInDoubt(submission)) emit("refused");
}

async function cancel(): Promise<void> {
  const cancelled = await submission.run(() =>
    api.post("/v1/admin/campaigns/{id}/box-office/sales/{no}/cancel", { path }),
  );
  if (cancelled) emit("cancelled");
  else if (submission.problem) emit("refused");
}
</script>

<template>
  <SubmitForm
    :submission="submission"
    :action="t(`till.paidBy.${form.method}`, { amount: money(order.amount, order.currency) })"
    :explanations="explanations"
    @submit="pay"
    @click.capture="ignoreSecondTap"
  >
    <el-radio-group v-model="form.method" size="large" :aria-label="t('till.method')">
      <el-radio v-for="method in methods" :key="method" :value="method" border>
        {{ t(`tender.${method}`) }}
      </el-radio>
    </el-radio-group>
    <template v-if="form.method === 'cash'">
      <TextField
        v-model="form.received"
        :label="t('till.received', { currency: order.currency })"
        :hint="t('till.receivedHint')"
        :error="submission.errors.received"
        inputmode="decimal"
        autocomplete="off"
      />
      <p class="outcome row spread" role="status">
        <span>{{ t("till.change") }}</span>
        <strong>{{ change < 0 ? "—" : money(change, order.currency) }}</strong>
      </p>
    </template>
    <TextField
      v-else
      v-model="form.reference"
      :label="t('till.reference')"
      :hint="t('till.referenceHint')"
      :error="submission.errors.reference"
      maxlength="64"
      autocomplete="off"
    />
    <template #buttons>
      <el-button :disabled="submission.isBusy" @click="cancel">{{ t("till.letGo") }}</el-button>
    </template>
  </SubmitForm>
</template>
