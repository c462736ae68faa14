<script setup lang="ts">
import { computed, shallowRef } from "vue";
import { dateTime } from "../../../../shared/format.ts";
import { t } from "../../../messages/translate.ts";
import FigureTiles from "../../../ui/FigureTiles.vue";
import EndShiftDialog from "./EndShiftDialog.vue";
import { figuresOf, type Shift } from "./shift.ts";

const props = defineProps<{ open: Shift | null }>();
const emit = defineEmits<{ ended: [] }>();

const ending = shallowRef<Shift>();
/** Its final totals stay in sight until the next sale, for counting the drawer. */
const ended = shallowRef<Shift>();
const shift = computed(() =>
  props.open && props.open.id !== ended.value?.id ? props.open : ended.value,
);

const tiles = computed(() => {
  if (!shift.value) return [];
  const figures = figuresOf(shift.value);
  const refunded = (amount: string): string => t("shift.refunded", { amount });
  return [
    { label: t("shiftFigure.orders"), value: figures.orders, note: "" },
    { label: t("shiftFigure.tickets"), value: figures.tickets, note: "" },
    { label: t("shiftFigure.cash"), value: figures.cash, note: refunded(figures.cashBack) },
    { label: t("shiftFigure.card"), value: figures.card, note: refunded(figures.cardBack) },
  ];
});

function showEnded(final: Shift): void {
  ended.value = final;
  emit("ended");
}
</script>

<template>
  <section class="stack" :aria-label="t('shift.yours')">
    <div class="row spread">
      <h2>{{ t("shift.yours") }}</h2>
      <p v-if="shift?.endedAt" role="status">
        {{ t("shift.endedAt", { time: dateTime(shift.endedAt) }) }}
      </p>
      <div v-else-if="shift" class="row">
        <span class="muted">{{ t("shift.since", { time: dateTime(shift.startedAt) }) }}</span>
        <el-button @click="ending = shift">{{ t("shift.end") }}</el-button>
      </div>
    </div>
    <FigureTiles v-if="shift" :tiles="tiles" />
    <p v-else class="muted">{{ t("shift.notBegun") }}</p>
    <EndShiftDialog v-if="ending" :shift="ending" @ended="showEnded" @close="ending = undefined" />
  </section>
</template>

<style scoped>
h2 {
  margin: 0;
}
</style>
