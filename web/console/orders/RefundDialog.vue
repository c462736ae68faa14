<script setup lang="ts">
import type { Body } from "rushgate/client";
import { computed, reactive, ref } from "vue";
import { sum } from "../../../src/core/pricing/arithmetic.ts";
import { refundFor } from "../../../src/core/pricing/refund-share.ts";
import { isSameLine } from "../../../src/core/stock.ts";
import { count, money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { newKey } from "../api/new-key.ts";
import { useLoad } from "../api/use-load.ts";
import { kindOfOrder } from "../campaigns/kinds.ts";
import FormDialog from "../forms/FormDialog.vue";
import FormField from "../forms/FormField.vue";
import { FieldReader } from "../forms/field-reader.ts";
import TextField from "../forms/TextField.vue";
import { isInDoubt, useSubmit } from "../forms/use-submit.ts";
import { nameOf, t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import { lineName } from "./lines.ts";
import { type Chosen, type FullOrder, stockOutcomes } from "./refund-stock.ts";

const props = defineProps<{ order: FullOrder }>();
const emit = defineEmits<{ close: [] }>();

// As it was when the dialog opened, so that what is refunded is what was shown.
const opened = props.order;
const { no, currency, lines } = opened;
const ownChoice = kindOfOrder(opened)?.orders?.refundChoice;
const pickable = ownChoice?.unitsOf(opened);
const picking = pickable && ownChoice;
const submission = useSubmit();
const reference = newKey();

const moneyLeft = opened.amount - opened.refunded;
const rows = reactive(
  lines.map((line) => ({ line, left: line.quantity - line.refunded, typed: "0" })),
);
const unitsLeft = sum(rows.map(({ left }) => left));
const extents = [
  ...(unitsLeft > 0 ? ["whole"] : []),
  ...(unitsLeft > 1 ? ["part"] : []),
  ...(moneyLeft > 0 ? ["money"] : []),
] as ("whole" | "part" | "money")[];
const extent = ref(extents[0]);
const chosenIds = ref<string[]>([]);
const typedAmount = ref("");
const restockOf = { sellable: undefined, all: true, none: false };
const restockChoices = ["sellable", "all", "none"] as const;
const restockChoice = ref<keyof typeof restockOf>("sellable");
const restock = computed(() => restockOf[restockChoice.value]);
const isLocked = computed(() => isInDoubt(submission));

const paid = useLoad(() =>
  api.get("/v1/admin/payments", { query: { orderNo: no, status: "paid" } }),
);

/** Of each of the order's lines. */
function readUnits(fields: FieldReader): number[] {
  const ticked = pickable?.filter(({ id }) => chosenIds.value.includes(id));
  return rows.map(({ line, left, typed }, index) => {
    if (extent.value !== "part") return extent.value === "whole" ? left : 0;
    if (ticked) return ticked.filter((unit) => isSameLine(unit, line)).length;
    return fields.whole(`units.${index}`, typed || "0", 0, left);
  });
}

function readAmount(fields: FieldReader): number {
  const amount = fields.positiveMoney("amount", typedAmount.value, currency);
  if (amount > moneyLeft)
    fields.refuse("amount", t("field.atMost", { most: money(moneyLeft, currency) }));
  return amount;
}

function read(fields: FieldReader): Body<"refundOrder"> {
  if (extent.value === "money") return { amount: readAmount(fields), reference };
  if (picking && extent.value === "part") {
    if (chosenIds.value.length === 0) fields.refuse("chosenIds", t(picking.needsOne));
    return { ...picking.bodyOf(chosenIds.value), restock: restock.value, reference };
  }
  const quantities = readUnits(fields);
  if (sum(quantities) === 0 && Object.keys(fields.errors).length === 0)
    fields.refuse(`units.${rows.findIndex(({ left }) => left > 0)}`, t("refund.needsUnit"));
  const asked = lines.map(({ item, priceType }, index) => ({
    item,
    priceType,
    quantity: quantities[index],
  }));
  return { lines: asked.filter(({ quantity }) => quantity), restock: restock.value, reference };
}

const units = computed(() => readUnits(new FieldReader()));
const amount = computed(() =>
  extent.value === "money"
    ? readAmount(new FieldReader())
    : refundFor(
        { lines, left: moneyLeft, keepsShipping: opened.status === "fulfilled" },
        units.value,
      ),
);
const keptShipping = computed(() =>
  extent.value !== "money" && sum(units.value) === unitsLeft ? moneyLeft - amount.value : 0,
);

const chosen = computed<Chosen>(() =>
  pickable && extent.value !== "money"
    ? pickable.flatMap(({ id, place }) =>
        extent.value === "whole" || chosenIds.value.includes(id) ? place : [],
      )
    : sum(units.value),
);

const destination = computed(() => {
  const payment = paid.data?.data.find(({ applied }) => applied);
  if (payment) return t("refund.viaProvider", { provider: nameOf("provider", payment.provider) });
  return t(props.order.amount === 0 ? "refund.wasFree" : "refund.byYou");
});

async function refund(): Promise<void> {
  if (!paid.data) return;
  const done = await submission.send(read, (body) =>
    api.post("/v1/admin/orders/{no}/refund", { path: { no }, body }),
  );
  if (done) emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('orderAction.refund')"
    :action="t('orderAction.refund')"
    :submission="submission"
    :explanations="{
      invalid_request: 'refund.overtaken',
      key_reused: 'refund.overtaken',
      unreachable: 'refund.unanswered',
      busy: 'refund.unanswered',
      internal_error: 'refund.unanswered',
    }"
    is-dangerous
    @submit="refund"
    @close="emit('close')"
  >
    <el-radio-group
      v-if="extents.length > 1"
      v-model="extent"
      :disabled="isLocked"
      :aria-label="t('refund.extent')"
    >
      <el-radio v-for="each in extents" :key="each" :value="each">{{
        t(picking && each === "part" ? picking.label : `refund.${each}`)
      }}</el-radio>
    </el-radio-group>
    <component
      :is="picking.picker"
      v-if="picking && extent === 'part'"
      v-model="chosenIds"
      :order="opened"
      :error="submission.errors.chosenIds"
      :is-disabled="isLocked"
    />
    <div v-else-if="extent === 'part'" class="fields">
      <template v-for="(row, index) in rows" :key="index">
        <TextField
          v-if="row.left > 0"
          v-model="row.typed"
          :label="lineName(lines, row.line)"
          :hint="
            t('refund.upTo', { units: count(row.left), price: money(row.line.unitPrice, currency) })
          "
          :error="submission.errors[`units.${index}`]"
          :disabled="isLocked"
          inputmode="numeric"
        />
      </template>
    </div>
    <TextField
      v-if="extent === 'money'"
      v-model="typedAmount"
      :label="t('orders.amountIn', { currency })"
      :hint="t('refund.moneyHint', { most: money(moneyLeft, currency) })"
      :error="submission.errors.amount"
      :disabled="isLocked"
      inputmode="decimal"
    />
    <FormField v-else :label="t('refund.restock')">
      <el-radio-group v-model="restockChoice" :disabled="isLocked" :validate-event="false">
        <el-radio v-for="choice in restockChoices" :key="choice" :value="choice">{{
          t(`restockChoice.${choice}`)
        }}</el-radio>
      </el-radio-group>
    </FormField>
    <LoadState :load="paid">
      <div class="outcome" role="status">
        <p class="row spread">
          <span>{{ t("refund.amount") }}</span>
          <strong>{{ money(amount, currency) }}</strong>
        </p>
        <p>{{ destination }}</p>
        <p v-if="keptShipping > 0">
          {{ t("refund.keepsShipping", { amount: money(keptShipping, currency) }) }}
        </p>
        <p v-for="[ outcome, units ] in stockOutcomes(opened, chosen, restock)" :key="outcome">
          {{ t(`refundStock.${outcome}`, { units: count(units) }) }}
        </p>
      </div>
    </LoadState>
    <p>{{ t("refund.isFinal") }}</p>
  </FormDialog>
</template>
