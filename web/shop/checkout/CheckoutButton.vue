<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import { t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import type { SaleState } from "./sale-state.ts";
import { shortLabel } from "./short-label.ts";

const props = defineProps<{ sale: SaleState; whenEmpty: string }>();
const emit = defineEmits<{ leave: [] }>();

const router = useRouter();

/** The checkout can be filled in whenever buying may yet become possible. */
const button = computed<{ label: string; isBlocked?: boolean; isEntry?: true }>(() => {
  const { purchase, phase, lines, shortLine, list, awaited, entryBar } = props.sale;
  if (purchase.progress.value) return { label: t("checkout.inLine"), isBlocked: true };
  if (purchase.isUnanswered.value) return { label: t("checkout.check") };
  if (phase.value === "ended") return { label: t("phase.ended"), isBlocked: true };
  if (list.value || (awaited.value && lines.value.length === 1)) {
    const label = entryBar.value ?? t(`entry.${list.value ?? "waitlist"}`);
    return { label, isBlocked: entryBar.value !== undefined, isEntry: true };
  }
  if (shortLine.value?.code === "sold_out" && !props.sale.moreAt.value)
    return { label: shortLabel(shortLine.value), isBlocked: true };
  if (lines.value.length === 0) return { label: props.whenEmpty, isBlocked: true };
  const mayOrder = phase.value === "open" && !shortLine.value && !props.sale.lockedItem.value;
  return { label: t(mayOrder ? "sale.buy" : "sale.prepare") };
});

function checkOut(): void {
  emit("leave");
  if (button.value.isEntry) props.sale.startEntry();
  else void router.push(`/campaigns/${props.sale.campaignId}/checkout`);
}
</script>

<template>
  <ActionButton primary :blocked="button.isBlocked" @press="checkOut">
    {{ button.label }}
  </ActionButton>
</template>
