<script setup lang="ts">
import { computed } from "vue";
import type { Charge } from "../../../src/core/pricing/price.ts";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import type { Cost } from "./prices.ts";

const props = defineProps<{ cost: Cost; currency: string; refunded?: number }>();

interface Row {
  readonly name: string;
  readonly amount: number;
  readonly look?: "total" | "muted";
}

function nameOf({ type, name }: Charge): string {
  if (type === "shipping") return t("charge.shipping");
  return type === "discount" ? t("code.named", { code: name }) : name;
}

/** What is above the total adds up to it. */
const rows = computed<Row[]>(() => {
  const { subtotal, charges, amount } = props.cost;
  const added = charges.filter(({ included }) => !included);
  const rows: Row[] = added.map((charge) => ({ name: nameOf(charge), amount: charge.amount }));
  if (rows.length > 0) rows.unshift({ name: t("charge.subtotal"), amount: subtotal });
  rows.push({ name: t("price.total"), amount, look: "total" });
  for (const { name, amount, included } of charges)
    if (included) rows.push({ name: t("charge.includes", { name }), amount, look: "muted" });
  if (props.refunded) rows.push({ name: t("refund.total"), amount: props.refunded, look: "muted" });
  return rows;
});
</script>

<template>
  <dl class="cost">
    <div v-for="({ name, amount, look }, at) in rows" :key="at" class="spread" :class="look">
      <dt>{{ name }}</dt>
      <dd>{{ money(amount, currency) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.cost {
  display: grid;
  gap: 6px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
  font-size: 14px;
}

dd {
  flex: none;
  font-variant-numeric: tabular-nums;
}

.total {
  font-size: 15px;
  font-weight: 600;
}

.total dd {
  font-size: 18px;
}
</style>
