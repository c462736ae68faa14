<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import { useQuery } from "../../../ui/use-query.ts";
import { nightOf, readPerformances } from "../door/performances.ts";
import SaleDesk from "./SaleDesk.vue";
import ShiftCard from "./ShiftCard.vue";

const router = useRouter();
const till = useLoad(() => api.get("/v1/admin/box-office"), { everyMs: 10_000 });
const onSale = useLoad(
  () => readPerformances((query) => api.get("/v1/admin/box-office/performances", { query })),
  { everyMs: 15_000 },
);
const chosenId = useQuery("performance");
/** It stays chosen when it goes off sale, so that the page never moves to another night by itself. */
const chosen = shallowRef<Answer<"listPerformancesOnSale">["data"][number]>();
const listed = computed(() => onSale.data?.find(({ id }) => id === chosenId.value));

watch([() => onSale.data, listed], ([all]) => {
  if (listed.value) chosen.value = listed.value;
  else if (all?.[0] && !chosenId.value) choose(all[0].id);
});

function choose(performance: string): void {
  void router.replace({ query: { performance } });
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('section.box-office')" />
    <LoadState v-slot="{ data: performances }" :load="onSale">
      <p v-if="performances.length === 0" class="card muted">{{ t("till.nothingOnSale") }}</p>
      <el-select
        v-else
        :model-value="listed?.id"
        size="large"
        :placeholder="chosen ? nightOf(chosen) : t('door.performance')"
        :aria-label="t('door.performance')"
        @update:model-value="choose"
      >
        <el-option
          v-for="performance in performances"
          :key="performance.id"
          :value="performance.id"
          :label="nightOf(performance)"
        />
      </el-select>
      <p v-if="chosenId && !listed" class="card" role="alert">{{ t("till.offSale") }}</p>
    </LoadState>
    <LoadState v-slot="{ data: { shift, channels } }" :load="till">
      <SaleDesk
        v-if="chosenId"
        :key="chosenId"
        :campaign-id="chosenId"
        :shift-id="shift?.id"
        :channels="channels"
        @changed="till.reload()"
      />
      <ShiftCard :open="shift" @ended="till.reload()" />
    </LoadState>
  </div>
</template>
