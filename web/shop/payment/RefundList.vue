<script setup lang="ts">
import type { Order } from "rushgate/client";
import { isSameLine } from "../../../src/core/stock.ts";
import { dateTime, money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { nameOfLine } from "../pricing/wording.ts";
import StatusTag from "../ui/StatusTag.vue";
import type { Tone } from "../ui/tone.ts";
import type { Refund } from "./order-money.ts";

const props = defineProps<{ order: Order; refunds: readonly Refund[]; timeZone?: string }>();

const tones: Record<Refund["status"], Tone> = {
  pending: "info",
  succeeded: "good",
  failed: "wait",
  manual: "plain",
};

function nameOf(refunded: Refund["lines"][number]): string {
  const line = props.order.lines.find((one) => isSameLine(one, refunded));
  return line ? nameOfLine(line) : refunded.item;
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t("refund.title") }}</h2>
    <ul class="stack">
      <li v-for="refund in refunds" :key="refund.id">
        <div class="spread">
          <strong>{{ money(refund.amount, refund.currency) }}</strong>
          <StatusTag :tone="tones[refund.status]">
            {{ t(`refundStatus.${refund.status}`) }}
          </StatusTag>
        </div>
        <p>{{ t(`refundReason.${refund.reason}`) }}</p>
        <p v-for="(line, at) in refund.lines" :key="at">{{ nameOf(line) }} × {{ line.quantity }}</p>
        <p v-if="refund.amount > 0" class="muted">{{ t(`refundText.${refund.status}`) }}</p>
        <time class="muted" :datetime="refund.createdAt">
          {{ dateTime(refund.createdAt, timeZone) }}
        </time>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: grid;
  gap: 4px;
  font-size: 14px;
}

li + li {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

strong {
  font-size: 17px;
}
</style>
