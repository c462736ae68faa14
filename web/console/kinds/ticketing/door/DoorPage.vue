<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { count } from "../../../../shared/format.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import { useQuery } from "../../../ui/use-query.ts";
import DoorDesk from "./DoorDesk.vue";
import { install } from "./offline/install.ts";
import { scanCounts } from "./offline/scan-queue.ts";
import { keepOnlyLists, storedPerformances } from "./offline/stored-list.ts";
import { isSilence } from "./offline/use-gate.ts";
import {
  inDoorOrder,
  isOffered,
  isOver,
  nightOf,
  type Performance,
  readDoorPerformances,
} from "./performances.ts";

const installation = install();
const load = useLoad(readDoorPerformances, { everyMs: 15_000 });
const chosenId = useQuery("performance");

// The desk says so if the storage cannot be used.
const ignore = (): void => {};
const stored = shallowRef<Performance[]>([]);
storedPerformances().then((all) => {
  stored.value = inDoorOrder(all);
}, ignore);

/** Until the server answers, those whose lists are on this device. */
const known = computed(() => {
  const isChosenStored = stored.value.some(({ id }) => id === chosenId.value);
  const mayUseStored = isChosenStored || (isSilence(load.problem) && stored.value.length > 0);
  return load.data ?? (mayUseStored ? stored.value : undefined);
});
const chosen = computed(() => known.value?.find(({ id }) => id === chosenId.value));
const performances = computed(
  () => known.value?.filter((each) => each === chosen.value || isOffered(each)) ?? [],
);

// The choice is kept in the address, so that it does not move to another night as time passes.
watch([performances, chosen], ([all, performance]) => {
  if (all[0] && !performance) chosenId.value = all[0].id;
});

// Lists are dropped only while the server answers, so that one can be loaded again.
watch([() => load.data, chosen], ([all, performance]) => {
  if (!all || (!performance && performances.value.length > 0)) return;
  const kept = all.filter((each) => each === performance || !isOver(each));
  keepOnlyLists(kept.map(({ id }) => id)).catch(ignore);
});
</script>

<template>
  <div class="stack door">
    <PageHeader :title="t('section.door')">
      <p v-if="chosen" class="muted">
        {{ t("door.admitted", { admitted: count(chosen.admitted), sold: count(chosen.sold) }) }}
      </p>
    </PageHeader>
    <LoadState v-if="!known || (load.problem && !isSilence(load.problem))" :load="load" />
    <template v-if="known">
      <p v-if="performances.length === 0" class="card muted">{{ t("door.none") }}</p>
      <el-select v-else v-model="chosenId" size="large" :aria-label="t('door.performance')">
        <el-option
          v-for="performance in performances"
          :key="performance.id"
          :value="performance.id"
          :label="nightOf(performance)"
        />
      </el-select>
    </template>
    <template v-if="chosen">
      <DoorDesk :key="chosen.id" :performance="chosen" @changed="load.reload()" />
      <p class="muted">{{ t(`installation.${installation}`) }}</p>
    </template>
    <p v-if="scanCounts.waiting > 0" class="muted">{{ t("gate.keptHere") }}</p>
  </div>
</template>

<style scoped>
.door {
  max-width: 560px;
  gap: 12px;
}
</style>
