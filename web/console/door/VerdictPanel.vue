<script setup lang="ts">
import { CircleCheckFilled, CircleCloseFilled, WarningFilled } from "@element-plus/icons-vue";
import { computed } from "vue";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import { seatName } from "../tickets/seat-name.ts";
import { exactTime } from "../ui/times.ts";
import { nightOf } from "./performances.ts";
import type { Scan, Shown } from "./use-scans.ts";

const { scan, timeZone } = defineProps<{ scan?: Scan; timeZone: string }>();
const emit = defineEmits<{ retry: [shown: Shown] }>();

const icons = { yes: CircleCheckFilled, no: CircleCloseFilled, doubt: WarningFilled, idle: null };
const tone = computed<keyof typeof icons>(() => {
  if (!scan || scan.isPast || scan.verdict === "checking") return "idle";
  if (scan.verdict === "undecided") return "doubt";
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
      <p>{{ scan.ticket.tier }} · {{ seatName(scan.ticket.seat) }}</p>
    </div>
    <el-button v-if="scan?.verdict === 'undecided'" size="large" @click="emit('retry', scan.shown)">
      {{ t("general.retry") }}
    </el-button>
  </div>
</template>

<style scoped>
.verdict {
  display: grid;
  box-sizing: border-box;
  min-height: 190px;
  padding: 16px;
  border-radius: 12px;
  color: #fff;
  font-size: 17px;
  text-align: center;
  overflow-wrap: anywhere;
  place-content: center;
  gap: 8px;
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
  font-size: 34px;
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
</style>
