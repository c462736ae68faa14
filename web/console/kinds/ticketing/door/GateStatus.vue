<script setup lang="ts">
import { computed, onScopeDispose, ref } from "vue";
import { count } from "../../../../shared/format.ts";
import { locale } from "../../../../shared/language.ts";
import { t } from "../../../messages/translate.ts";
import { scanCounts } from "./offline/scan-queue.ts";
import type { Gate } from "./offline/use-gate.ts";

const { gate } = defineProps<{ gate: Gate }>();
const now = ref(Date.now());
const timer = setInterval(() => {
  now.value = Date.now();
}, 1000);
onScopeDispose(() => clearInterval(timer));

const listAge = computed(() => {
  if (gate.cannotStore) return t("gate.cannotStore");
  if (!gate.head) return t(gate.isOnline ? "gate.loadingList" : "gate.noList");
  const seconds = (now.value + gate.head.clockOffsetMs - gate.head.updatedAt) / 1000;
  if (gate.isOnline && seconds < 10) return t("gate.listIsFresh");
  const [size, unit] =
    seconds < 60
      ? ([1, "second"] as const)
      : seconds < 7200
        ? ([60, "minute"] as const)
        : ([3600, "hour"] as const);
  const when = new Intl.RelativeTimeFormat(locale.value).format(
    -Math.max(1, Math.floor(seconds / size)),
    unit,
  );
  return t("gate.listAge", { when });
});
</script>

<template>
  <div class="gate-status">
    <el-tag :type="gate.isOnline ? 'success' : 'warning'" disable-transitions>
      {{ t(gate.isOnline ? "gate.online" : "gate.offline") }}
    </el-tag>
    <p>{{ listAge }}</p>
    <p>{{ t("gate.waiting", { count: count(scanCounts.waiting) }) }}</p>
  </div>
</template>

<style scoped>
/* It keeps its height when its text wraps, so the buttons below never move under a finger. */
.gate-status {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  min-height: 34px;
  gap: 8px;
  font-size: 13px;
  line-height: 17px;
}
</style>
