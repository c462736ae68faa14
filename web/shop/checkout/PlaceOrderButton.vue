<script setup lang="ts">
import { computed } from "vue";
import { t } from "../messages/translate.ts";
import { roughWait } from "../messages/wording.ts";
import ActionButton from "../ui/ActionButton.vue";
import CountDown from "../ui/CountDown.vue";
import type { SaleState } from "./sale-state.ts";
import { shortLabel } from "./short-label.ts";

const props = defineProps<{ sale: SaleState; opensAt: string | null }>();
const emit = defineEmits<{ press: [] }>();

/** With no label, the button counts down to the opening. */
const button = computed<{ label?: string; state: "ready" | "busy" | "blocked" }>(() => {
  const { purchase, phase, shortLine, list, entryBar } = props.sale;
  const [progress, seconds] = [purchase.progress.value, purchase.coolDownSeconds.value];
  // A rate rule can ask for as much as a day.
  const label =
    seconds > 90
      ? t("checkout.waitLong", { duration: roughWait(seconds) })
      : t("checkout.wait", { n: seconds });
  const waiting = { label, state: "blocked" } as const;
  if (progress === "pending" || progress === "pass_required")
    return { label: t("checkout.inLine"), state: "busy" };
  const sending = t(list.value ? "entry.sending" : "checkout.placing");
  if (progress) return seconds > 0 ? waiting : { label: sending, state: "busy" };
  // The stock that looks gone may be this shopper's own, so asking again is always allowed.
  if (purchase.isUnanswered.value) {
    return seconds > 0 ? waiting : { label: t("checkout.check"), state: "ready" };
  }
  if (phase.value === "upcoming") return { state: "blocked" };
  if (phase.value !== "open") return { label: t(`phase.${phase.value}`), state: "blocked" };
  if (props.sale.code.isChecking.value) return { label: t("code.checking"), state: "busy" };
  if (props.sale.lockedItem.value) return { label: t("code.needed"), state: "blocked" };
  if (list.value) {
    if (entryBar.value) return { label: entryBar.value, state: "blocked" };
    return seconds > 0 ? waiting : { label: t(`entry.${list.value}`), state: "ready" };
  }
  if (shortLine.value) return { label: shortLabel(shortLine.value), state: "blocked" };
  return seconds > 0 ? waiting : { label: t("checkout.place"), state: "ready" };
});
</script>

<template>
  <ActionButton
    primary
    :busy="button.state === 'busy'"
    :blocked="button.state === 'blocked'"
    @press="emit('press')"
  >
    <template v-if="button.label">{{ button.label }}</template>
    <CountDown v-else-if="opensAt" :label="t('time.opensIn')" :until="opensAt" />
  </ActionButton>
</template>
