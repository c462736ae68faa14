<script setup lang="ts">
import { CircleCheckFilled, CircleCloseFilled, WarningFilled } from "@element-plus/icons-vue";
import { computed } from "vue";
import { explain } from "../../../messages/explain.ts";
import { t } from "../../../messages/translate.ts";
import { exactTime } from "../../../ui/times.ts";
import { seatName } from "../tickets/seat-name.ts";
import { nightOf } from "./performances.ts";
import type { Shown } from "./undecided-scans.ts";
import type { DoorTicket, Scan } from "./use-scans.ts";

const { scan, timeZone, warning } = defineProps<{
  scan?: Scan;
  timeZone: string;
  warning?: string;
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
  return scan.verdict === "admitted" ? "yes" : "no";
});

const cause = computed<string | undefined>(() => {
  const { verdict, ticket, problem } = scan ?? {};
  if (verdict === "used" && ticket?.usedAt) {
    return t("door.usedAt", { time: exactTime(ticket.usedAt, timeZone), by: ticket.usedBy ?? "" });
  }
  if (verdict === "other_performance" && problem?.performance) {
    const { performance } = problem;
    const night = [nightOf(performance), performance.venue].filter(Boolean).join(" · ");
    return t("door.rightNight", { night });
  }
  if (verdict === "undecided" && problem) return explain(problem, { unreachable: "door.noAnswer" });
  if (verdict === "wrong_day") return warning;
  return verdict === "unknown" ? t("door.unknownHint") : undefined;
});
</script>

<template>
  <div class="verdict" :class="tone" role="status">
    <p class="word">
      <el-icon v-if="icons[tone]" aria-hidden="true"><component :is="icons[tone]" /></el-icon>
      {{ scan?.isPast ? t("door.lastAdmitted") : t(`verdict.${scan?.verdict ?? "ready"}`) }}
    </p>
    <p v-if="cause" class="cause">{{ cause }}</p>
    <div v-if="scan?.ticket">
      <p v-if="scan.ticket.name" class="holder">{{ scan.ticket.name }}</p>
      <p v-if="scan.ticket.document">{{ scan.ticket.document }}</p>
      <p>
        {{ scan.ticket.tier }} · {{ seatName(scan.ticket.seat) }}
        <strong v-if="scan.ticket.priceTypeName" class="price-type">{{
          scan.ticket.priceTypeName
        }}</strong>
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

/* Staff may have to ask for proof of it. */
.price-type {
  padding: 0 8px;
  border: 2px solid;
  border-radius: 6px;
}
</style>
