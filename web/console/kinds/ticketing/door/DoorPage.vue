<script setup lang="ts">
import { computed, watch } from "vue";
import { count } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import { useQuery } from "../../../ui/use-query.ts";
import DoorDesk from "./DoorDesk.vue";
import { isOffered, nightOf, readPerformances } from "./performances.ts";

const load = useLoad(
  () => readPerformances((query) => api.get("/v1/admin/performances", { query })),
  { everyMs: 15_000 },
);
const chosenId = useQuery("performance");
const chosen = computed(() => load.data?.find(({ id }) => id === chosenId.value));
const performances = computed(
  () => load.data?.filter((each) => each === chosen.value || isOffered(each)) ?? [],
);

// The choice is kept in the address, so that it does not move to another night as time passes.
watch([performances, chosen], ([all, performance]) => {
  if (all[0] && !performance) chosenId.value = all[0].id;
});
</script>

<template>
  <div class="stack door">
    <PageHeader :title="t('section.door')">
      <p v-if="chosen" class="muted">
        {{ t("door.admitted", { admitted: count(chosen.admitted), sold: count(chosen.sold) }) }}
      </p>
    </PageHeader>
    <LoadState :load="load">
      <p v-if="performances.length === 0" class="card muted">{{ t("door.none") }}</p>
      <el-select v-else v-model="chosenId" size="large" :aria-label="t('door.performance')">
        <el-option
          v-for="performance in performances"
          :key="performance.id"
          :value="performance.id"
          :label="nightOf(performance)"
        />
      </el-select>
      <DoorDesk v-if="chosen" :key="chosen.id" :performance="chosen" @changed="load.reload()" />
    </LoadState>
  </div>
</template>

<style scoped>
.door {
  max-width: 560px;
  gap: 12px;
}
</style>
