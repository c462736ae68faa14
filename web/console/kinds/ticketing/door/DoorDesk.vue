<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import { readTicketCode } from "../../../../../src/kinds/ticketing/rules/ticket-code.ts";
import { count } from "../../../../shared/format.ts";
import { t } from "../../../messages/translate.ts";
import CameraScanner from "./CameraScanner.vue";
import { ticketChecker } from "./check-ticket.ts";
import GateSettings from "./GateSettings.vue";
import GateStatus from "./GateStatus.vue";
import { gateNameOf, useGateSettings } from "./gate-settings.ts";
import { useKeyboardScanner } from "./keyboard-scanner.ts";
import { scanCounts } from "./offline/scan-queue.ts";
import { useGate } from "./offline/use-gate.ts";
import { type Performance, wrongDayWarning } from "./performances.ts";
import type { DoorTicket, Scan } from "./scan.ts";
import { useSounds } from "./sounds.ts";
import TicketSearch from "./TicketSearch.vue";
import UndoDialog from "./UndoDialog.vue";
import type { Shown } from "./undecided-scans.ts";
import { useScans } from "./use-scans.ts";
import VerdictPanel from "./VerdictPanel.vue";

const props = defineProps<{ performance: Performance }>();
const emit = defineEmits<{ changed: [] }>();
const gate = useGate(() => props.performance);
const settings = useGateSettings(props.performance.id);
const isExit = computed(() => props.performance.reEntry && settings.direction === "out");
const checkTicket = ticketChecker(props.performance.id, gate);
const sound = useSounds(() => settings.isMuted);

const warning = computed(() => wrongDayWarning(props.performance));
/** The start that the operator has been warned of. If it moves, they are asked again. */
let confirmedStart: string | null = null;
const { latest, scan } = useScans({
  async check(shown) {
    if (warning.value && confirmedStart !== props.performance.startsAt)
      return { shown, verdict: "wrong_day" };
    return checkTicket(shown, {
      direction: isExit.value ? "out" : "in",
      gate: gateNameOf(settings),
      items: settings.items.length > 0 ? settings.items : undefined,
    });
  },
  onVerdict({ verdict, ticket }) {
    sound(verdict);
    if (ticket && (verdict === "admitted" || verdict === "cancelled")) emit("changed");
  },
});
useKeyboardScanner((code) => void scan({ code }));

// The list's polls learn first that the network is back, or that an operator has changed the terms.
watch(
  () => {
    const { startsAt, cancelledAt, reEntry } = gate.head?.performance ?? props.performance;
    return [gate.isOnline, startsAt, cancelledAt, reEntry].join();
  },
  () => gate.isOnline && emit("changed"),
);

const undoing = shallowRef<DoorTicket>();
const typed = ref("");
const codeField = useTemplateRef<{ focus(): void }>("codeField");

// On a phone, the keyboard would cover the page.
function focusCode(): void {
  if (matchMedia("(pointer: fine)").matches) codeField.value?.focus();
}
onMounted(focusCode);

function admitAnyway(shown: Shown): void {
  confirmedStart = props.performance.startsAt;
  focusCode();
  void scan(shown);
}

function showUndone(result: Scan): void {
  undoing.value = undefined;
  latest.value = result;
  emit("changed");
}

/** The field is emptied at once and keeps the focus, ready for a hardware scanner's next code. */
function scanTyped(): void {
  const code = typed.value.trim();
  typed.value = "";
  if (code) void scan({ code });
}

/** For a scanner that ends with Tab, and types too slowly to be told from a person. */
function scanOnTab(event: Event): void {
  if (!readTicketCode(typed.value)) return;
  event.preventDefault();
  scanTyped();
}
</script>

<template>
  <div class="stack desk">
    <el-alert
      v-if="performance.cancelledAt || warning"
      :type="warning ? 'warning' : 'error'"
      :title="warning ?? t('door.cancelledNight')"
      :closable="false"
      show-icon
    />
    <el-alert
      v-if="scanCounts.refused > 0"
      type="error"
      :title="t('gate.refused', { count: count(scanCounts.refused) })"
      :closable="false"
      show-icon
    />
    <GateStatus :gate="gate" />
    <VerdictPanel
      :is-exit="isExit"
      :scan="latest"
      :time-zone="performance.timeZone"
      :warning="warning"
      @retry="scan"
      @confirm="admitAnyway"
      @undo="undoing = $event"
    />
    <CameraScanner :scan="(code) => scan({ code })" />
    <form class="entry" @submit.prevent="scanTyped">
      <el-input
        ref="codeField"
        v-model="typed"
        size="large"
        :aria-label="t('door.code')"
        :placeholder="t('door.code')"
        maxlength="1000"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        @keydown.tab="scanOnTab"
      />
      <el-button native-type="submit" size="large">{{ t("door.check") }}</el-button>
    </form>
    <TicketSearch
      :performance="performance"
      :scan="scan"
      :checked="latest?.ticket"
      :is-online="gate.isOnline"
      :is-exit="isExit"
      @undo="undoing = $event"
    />
    <GateSettings
      :model-value="settings"
      :tiers="gate.head?.tiers ?? {}"
      :allows-re-entry="performance.reEntry"
    />
    <UndoDialog
      v-if="undoing"
      :performance-id="performance.id"
      :ticket="undoing"
      @done="showUndone"
      @close="undoing = undefined"
    />
  </div>
</template>

<style scoped>
/* In a grid, the verdict could stick only within its own row. */
.desk {
  display: flex;
  flex-direction: column;
  gap: 12px;
}

.desk :deep(.entry) {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 84px;
  gap: 8px;
}

/* iPhones zoom in on a field with smaller text. */
.desk :deep(input) {
  font-size: 16px;
}
</style>
