<script setup lang="ts">
import { computed, reactive, ref } from "vue";
import { count, money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { newKey } from "../api/new-key.ts";
import { useLoad } from "../api/use-load.ts";
import { kindOfOrder } from "../campaigns/kinds.ts";
import FormDialog from "../forms/FormDialog.vue";
import FormField from "../forms/FormField.vue";
import { FieldReader } from "../forms/field-reader.ts";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { nameOf, t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import { type Chosen, type FullOrder, stockOutcomes } from "./refund-stock.ts";

const props = defineProps<{ order: FullOrder }>();
const emit = defineEmits<{ close: [] }>();

const { no, currency } = props.order;
const submission = useSubmit();
const reference = newKey();

// As they were when the dialog opened, so that what is refunded is what was shown.
const rows = reactive(
  props.order.lines
    .map((line) => ({ ...line, left: line.quantity - line.refunded, typed: "0" }))
    .filter(({ left }) => left > 0),
);
const opened = props.order;
const { tickets } = opened;
const chosenIds = ref<string[]>([]);
const canSplit = rows.length > 1 || rows.some(({ left }) => left > 1);
const extent = ref<"whole" | "part">("whole");
const restockOf = { sellable: undefined, all: true, none: false };
const restockChoices = ["sellable", "all", "none"] as const;
const restockChoice = ref<keyof typeof restockOf>("sellable");
const restock = computed(() => restockOf[restockChoice.value]);
// The refund may have been made, and then other terms under its reference would be refused.
const isInDoubt = computed(() =>
  ["unreachable", "busy", "internal_error"].includes(submission.problem?.code ?? ""),
);

const paid = useLoad(() =>
  api.get("/v1/admin/payments", { query: { orderNo: no, status: "paid" } }),
);

function readLines(fields: FieldReader): { item: string; quantity: number; unitPrice: number }[] {
  if (tickets && extent.value === "part") {
    const ticked = tickets.filter(({ id }) => chosenIds.value.includes(id));
    return rows.map((row) => ({
      ...row,
      quantity: ticked.filter(({ item }) => item === row.item).length,
    }));
  }
  return rows
    .map(({ item, left, typed, unitPrice }) => ({
      item,
      unitPrice,
      quantity:
        extent.value === "whole" ? left : fields.whole(`units.${item}`, typed || "0", 0, left),
    }))
    .filter(({ quantity }) => quantity > 0);
}

const amount = computed(() =>
  readLines(new FieldReader()).reduce((sum, line) => sum + line.quantity * line.unitPrice, 0),
);

const chosen = computed<Chosen>(() =>
  tickets
    ? tickets.flatMap(({ id }, index) =>
        extent.value === "whole" || chosenIds.value.includes(id) ? index : [],
      )
    : readLines(new FieldReader()).reduce((sum, { quantity }) => sum + quantity, 0),
);

const destination = computed(() => {
  const payment = paid.data?.data.find(({ applied }) => applied);
  if (payment) return t("refund.viaProvider", { provider: nameOf("provider", payment.provider) });
  return t(props.order.amount === 0 ? "refund.wasFree" : "refund.byYou");
});

async function refund(): Promise<void> {
  if (!paid.data) return;
  const done = await submission.send(
    (fields) => {
      if (tickets && extent.value === "part") {
        if (chosenIds.value.length === 0) fields.refuse("chosenIds", t("tickets.needsOne"));
        return { tickets: chosenIds.value, restock: restock.value, reference };
      }
      const lines = readLines(fields).map(({ item, quantity }) => ({ item, quantity }));
      if (lines.length === 0 && Object.keys(fields.errors).length === 0) {
        fields.refuse(`units.${rows[0]?.item}`, t("refund.needsUnit"));
      }
      return { lines, restock: restock.value, reference };
    },
    (body) => api.post("/v1/admin/orders/{no}/refund", { path: { no }, body }),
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
      v-if="canSplit"
      v-model="extent"
      :disabled="isInDoubt"
      :aria-label="t('refund.extent')"
    >
      <el-radio value="whole">{{ t("refund.whole") }}</el-radio>
      <el-radio value="part">{{ t(tickets ? "tickets.refundSome" : "refund.part") }}</el-radio>
    </el-radio-group>
    <component
      :is="kindOfOrder(order)?.orders?.refundChoice"
      v-if="tickets && extent === 'part'"
      v-model="chosenIds"
      :tickets="tickets"
      :lines="order.lines"
      :error="submission.errors.chosenIds"
      :is-disabled="isInDoubt"
    />
    <div v-else-if="extent === 'part'" class="fields">
      <TextField
        v-for="row in rows"
        :key="row.item"
        v-model="row.typed"
        :label="row.name"
        :hint="t('refund.upTo', { units: count(row.left), price: money(row.unitPrice, currency) })"
        :error="submission.errors[`units.${row.item}`]"
        :disabled="isInDoubt"
        inputmode="numeric"
      />
    </div>
    <FormField :label="t('refund.restock')">
      <el-radio-group v-model="restockChoice" :disabled="isInDoubt" :validate-event="false">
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
        <p v-for="[ outcome, units ] in stockOutcomes(opened, chosen, restock)" :key="outcome">
          {{ t(`refundStock.${outcome}`, { units: count(units) }) }}
        </p>
      </div>
    </LoadState>
    <p>{{ t("refund.isFinal") }}</p>
  </FormDialog>
</template>

<style scoped>
.outcome {
  padding: 12px 14px;
  border-radius: 8px;
  background: var(--ground);
}

strong {
  font-size: 20px;
}
</style>
