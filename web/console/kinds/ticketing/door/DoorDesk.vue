<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef } from "vue";
import { t } from "../../../messages/translate.ts";
import CameraScanner from "./CameraScanner.vue";
import { type Performance, wrongDayWarning } from "./performances.ts";
import TicketSearch from "./TicketSearch.vue";
import UndoDialog from "./UndoDialog.vue";
import type { Shown } from "./undecided-scans.ts";
import { type DoorTicket, type Scan, useScans } from "./use-scans.ts";
import VerdictPanel from "./VerdictPanel.vue";

const props = defineProps<{ performance: Performance }>();
const emit = defineEmits<{ changed: [] }>();
const warning = computed(() => wrongDayWarning(props.performance));
/** The start that the operator has been warned of. If it moves, they are asked again. */
let confirmedStart: string | null = null;
const { latest, scan } = useScans(props.performance.id, {
  isInDoubt: () => !!warning.value && confirmedStart !== props.performance.startsAt,
  onChange: () => emit("changed"),
});
const undoing = shallowRef<DoorTicket>();
const typed = ref("");
const codeField = useTemplateRef<{ focus(): void }>("codeField");

// A hardware scanner types wherever the focus is. On a phone, the keyboard would cover the page.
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
    <VerdictPanel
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
      />
      <el-button native-type="submit" size="large">{{ t("door.check") }}</el-button>
    </form>
    <TicketSearch
      :performance="performance"
      :scan="scan"
      :checked="latest?.ticket"
      @undo="undoing = $event"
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
