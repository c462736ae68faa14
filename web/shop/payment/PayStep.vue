<script setup lang="ts">
import type { Order, Problem } from "rushgate/client";
import { computed } from "vue";
import { money as formatMoney } from "../../shared/format.ts";
import QrCode from "../../shared/QrCode.vue";
import { secondsUntil } from "../app/clock.ts";
import { en } from "../messages/en.ts";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import type { Tone } from "../ui/tone.ts";
import type { OrderMoney, Payment } from "./order-money.ts";
import { usePaying } from "./paying.ts";
import { type WayToPay, waysToPay } from "./ways-to-pay.ts";

const props = defineProps<{ order: Order; money: OrderMoney }>();

const { busyWith, startedId, refusal, mishap, unavailable, pay } = usePaying(
  props.order.no,
  props.money,
);

const ways = computed<WayToPay[]>(() =>
  unavailable.value ? waysToPay(props.order.currency, unavailable.value) : [],
);
const usable = computed(() =>
  ways.value.flatMap(({ provider, method }) => (method ? [{ provider, method }] : [])),
);
// Where one sentence covers several providers, it is said once.
const hindrances = computed<Set<string>>(
  () =>
    new Set(
      ways.value.flatMap(({ provider, hindrance }) =>
        hindrance ? [t(`payHindrance.${hindrance}`, { provider: nameOf(provider) })] : [],
      ),
    ),
);
const isOver = computed<boolean>(() => secondsUntil(Date.parse(props.order.holdUntil ?? "")) === 0);

const latest = computed<Payment | undefined>(() => {
  const payments = props.money.payments.value;
  // Another tab may have replaced the one that was started here.
  const started = payments.find(({ id, nextStep }) => id === startedId.value && nextStep);
  return started ?? payments.slice(-1)[0];
});
const qrText = computed<string | undefined>(() =>
  startedId.value && !mishap.value && latest.value?.amount === props.order.amount
    ? latest.value.nextStep?.text
    : undefined,
);

function nameOf(provider: string): string {
  return provider in en.provider ? t(`provider.${provider as keyof typeof en.provider}`) : provider;
}

function labelOf(provider: string): string {
  const isShowing = qrText.value && latest.value?.provider === provider;
  return isShowing ? t("pay.refresh") : t("pay.with", { provider: nameOf(provider) });
}

function explainRefusal(problem: Problem): string {
  if (problem.code === "busy") return t("pay.unavailable");
  return problem.code === "limit_reached" ? t("pay.tooMany") : explain(problem);
}

const notice = computed<{ tone: Tone; text: string } | undefined>(() => {
  if (isOver.value) return { tone: "wait", text: t("pay.closing") };
  if (props.money.isChecking.value) return { tone: "info", text: t("pay.checking") };
  if (refusal.value?.cause === "too_many_payers") return { tone: "wait", text: t("pay.crowded") };
  // The reason stands in the place of that provider's button.
  if (busyWith.value || refusal.value?.cause) return undefined;
  if (refusal.value) return { tone: "bad", text: explainRefusal(refusal.value) };
  if (mishap.value) {
    return { tone: mishap.value === "cancelled" ? "wait" : "bad", text: t(`pay.${mishap.value}`) };
  }
  if (latest.value && latest.value.amount !== props.order.amount)
    return { tone: "wait", text: t("pay.adjusted") };
  if (latest.value?.status === "closed") return { tone: "bad", text: t("pay.declined") };
  const isAwaited = latest.value?.nextStep && !qrText.value;
  return isAwaited ? { tone: "info", text: t("pay.notYet") } : undefined;
});
</script>

<template>
  <section class="card stack">
    <div class="spread">
      <h2>{{ t("pay.title") }}</h2>
      <strong>{{ formatMoney(order.amount, order.currency) }}</strong>
    </div>
    <div role="status" :class="{ unseen: !notice }">
      <NoticeBox v-if="notice" :tone="notice.tone">{{ notice.text }}</NoticeBox>
      <template v-else-if="qrText">{{ t("pay.qrShown") }}</template>
    </div>
    <template v-if="!isOver">
      <figure v-if="qrText">
        <QrCode class="code" :text="qrText" :label="t('pay.qr')" @failed="mishap = 'qrFailed'" />
        <figcaption>{{ t("pay.scan") }}</figcaption>
      </figure>
      <ActionButton
        v-for="({ provider, method }, index) in usable"
        :key="provider"
        :primary="index === 0 && !qrText"
        :busy="busyWith === provider"
        :blocked="busyWith !== undefined"
        @press="pay(provider, method)"
      >
        {{ labelOf(provider) }}
      </ActionButton>
      <div aria-live="polite" class="stack" :class="{ unseen: hindrances.size === 0 }">
        <p v-for="hindrance in hindrances" :key="hindrance" class="muted">{{ hindrance }}</p>
      </div>
    </template>
  </section>
</template>

<style scoped>
strong {
  color: var(--brand);
  font-size: 20px;
}

figure {
  display: grid;
  gap: 8px;
  justify-items: center;
  margin: 0 0 4px;
  font-size: 14px;
  text-align: center;
}

.code {
  width: 220px;
  height: 220px;
  border: 1px solid var(--line);
  border-radius: 10px;
}
</style>
