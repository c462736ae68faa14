<script setup lang="ts">
import { CircleCheckFilled, CircleCloseFilled, WarningFilled } from "@element-plus/icons-vue";
import { computed } from "vue";
import { explain } from "../../../messages/explain.ts";
import { t } from "../../../messages/translate.ts";
import { exactTime } from "../../../ui/times.ts";
import { seatName } from "../tickets/seat-name.ts";
import { isPassage } from "./offline/door-list.ts";
import { nightOf } from "./performances.ts";
import type { DoorTicket, Scan } from "./scan.ts";
import type { Shown } from "./undecided-scans.ts";

const { scan, timeZone, warning, isExit } = defineProps<{
  scan?: Scan;
  timeZone: string;
  warning?: string;
  isExit: boolean;
}>();
const emit = defineEmits<{
  retry: [shown: Shown];
  confirm: [shown: Shown];
  undo: [ticket: DoorTicket];
}>();

const icons = { yes: CircleCheckFilled, no: CircleCloseFilled, doubt: WarningFilled, idle: null };
const tone = computed<keyof typeof icons>(() => {
  if (!scan || scan.isPast || scan.verdict === "checking" || scan.verdict === "unused")
    return "idle";
  if (scan.verdict === "undecided" || scan.verdict === "wrong_day") return "doubt";
  return isPassage(scan.verdict) ? "yes" : "no";
});

const word = computed(() => {
  if (!scan) return t(isExit ? "verdict.readyForExit" : "verdict.ready");
  if (!scan.isPast) return t(`verdict.${scan.verdict}`);
  return t(scan.verdict === "left" ? "door.lastLeft" : "door.lastAdmitted");
});

/** The list has no names, but it has the tier and the seat. */
const place = computed(() => {
  if (!scan?.entry) return scan?.ticket;
  const { tier, priceTypeName, section, row, number, seatKind: kind } = scan.entry;
  const seat = section === null ? null : { section, row, number: Number(number), kind };
  return { tier, priceTypeName, seat };
});

const cause = computed<string | undefined>(() => {
  const { verdict, ticket, entry, problem } = scan ?? {};
  if (verdict === "used" && entry) {
    const time = exactTime(new Date(entry.scannedAt * 1000).toISOString(), timeZone);
    return t("door.scannedAt", { time });
  }
  if (verdict === "used" && ticket?.usedAt) {
    const { at, gate } = ticket.lastScan ?? { at: ticket.usedAt };
    const time = exactTime(at, timeZone);
    // Who checked it is known only for its first admission.
    const when =
      at === ticket.usedAt
        ? t("door.usedAt", { time, by: ticket.usedBy ?? "" })
        : t("door.scannedAt", { time });
    return [when, gate].filter(Boolean).join(" · ");
  }
  if (verdict === "other_performance" && problem?.performance) {
    const { performance } = problem;
    const night = [nightOf(performance), performance.venue].filter(Boolean).join(" · ");
    return t("door.rightNight", { night });
  }
  if (verdict === "undecided")
    return problem ? explain(problem, { unreachable: "door.noAnswer" }) : t("gate.cannotStore");
  if (verdict === "replaced") return t("door.replacedHint");
  if (verdict === "unlisted") return t("door.unlistedHint");
  if (verdict === "wrong_day") return warning;
  return verdict === "unknown" ? t("door.unknownHint") : undefined;
});
</script>

<template>
  <div class="verdict" :class="tone" role="status">
    <p class="word">
      <el-icon v-if="icons[tone]" aria-hidden="true"><component :is="icons[tone]" /></el-icon>
      {{ word }}
    </p>
    <p v-if="cause" class="cause">{{ cause }}</p>
    <div v-if="place">
      <p v-if="scan?.ticket?.name" class="holder">{{ scan.ticket.name }}</p>
      <p v-if="scan?.ticket?.document">{{ scan.ticket.document }}</p>
      <p>
        {{ place.tier }} · {{ seatName(place.seat) }}
        <strong v-if="place.priceTypeName" class="price-type">{{ place.priceTypeName }}</strong>
      </p>
    </div>
    <el-button v-if="scan?.verdict === 'undecided'" size="large" @click="emit('retry', scan.shown)">
      {{ t("general.retry") }}
    </el-button>
    <el-button
      v-else-if="scan?.verdict === 'wrong_day'"
      size="large"
      @click="emit('confirm', scan.shown)"
    >
      {{ t("door.admitAnyway") }}
    </el-button>
    <el-button
      v-else-if="scan?.verdict === 'admitted' && scan.ticket"
      class="undo"
      @click="emit('undo', scan.ticket)"
    >
      {{ t("door.undo") }}
    </el-button>
    <p v-else-if="scan?.entry && scan.verdict === 'admitted'" class="note">
      {{ t("door.byList") }}
    </p>
  </div>
</template>

<style scoped>
/* It stays in view and keeps its height, so a verdict never moves another button under a finger. */
.verdict {
  position: sticky;
  z-index: 5;
  top: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  box-sizing: border-box;
  height: min(220px, 45vh);
  padding: 10px 16px;
  overflow-y: auto;
  border-radius: 12px;
  color: #fff;
  font-size: 17px;
  text-align: center;
  overflow-wrap: anywhere;
  place-content: safe center;
  gap: 6px;
}

.el-button {
  justify-self: center;
}

/* It replaces "Admit anyway" or "Try again", so a double tap on those must not reach it. */
.el-button.undo {
  justify-self: end;
}

.idle {
  background: var(--line);
  color: var(--el-text-color-regular);
}

.yes {
  background: var(--el-color-success);
}

.no {
  background: var(--el-color-danger);
}

.doubt {
  background: #ffd666;
  color: var(--el-text-color-primary);
}

.word {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  font-size: 30px;
  font-weight: 700;
  line-height: 1.15;
}

.idle .word {
  font-size: 22px;
}

.cause,
.holder {
  font-weight: 600;
}

.holder {
  font-size: 24px;
}

.note {
  font-size: 14px;
}

/* Staff may have to ask for proof of it. */
.price-type {
  padding: 0 8px;
  border: 2px solid;
  border-radius: 6px;
}
</style>
