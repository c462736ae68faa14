<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { RouterLink } from "vue-router";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";
import type { WorkAction } from "./actions.ts";
import WorkActionDialog from "./WorkActionDialog.vue";
import WorkActions from "./WorkActions.vue";
import WorkerName from "./WorkerName.vue";

const props = defineProps<{ board: FullCampaign }>();
const pages = usePages(
  (query) =>
    api.get("/v1/admin/campaigns/{id}/stale-work", { path: { id: props.board.id }, query }),
  undefined,
  3000,
);
const hasAny = computed(() => pages.load.data?.data.length || pages.trail.value.length);
const chosen = shallowRef<{ order: Order; action: Exclude<WorkAction, "approve"> }>();

function closeDialog(): void {
  chosen.value = undefined;
  void pages.load.reload();
}
</script>

<template>
  <section v-if="hasAny">
    <h2>{{ t("work.stale") }}</h2>
    <div class="stack">
      <p class="muted">{{ t("work.staleLead") }}</p>
      <PagedTable :pages="pages" :label="t('work.stale')" :empty="t('work.noStale')">
        <template #head>
          <th>{{ t("tasks.task") }}</th>
          <th>{{ t("work.worker") }}</th>
          <th>{{ t("work.inHandSince") }}</th>
          <th>{{ t("general.actions") }}</th>
        </template>
        <template #default="{ row }">
          <td class="wraps">
            <RouterLink :to="`/orders/${row.no}`">{{ row.lines[0]?.name }}</RouterLink>
          </td>
          <td><WorkerName :user-id="row.userId" :name="row.work?.name" /></td>
          <td>{{ exactTime(row.history.at(-1)?.at ?? row.createdAt, board.timeZone) }}</td>
          <td>
            <WorkActions :order="row" @choose="(action) => (chosen = { order: row, action })" />
          </td>
        </template>
      </PagedTable>
    </div>
  </section>
  <WorkActionDialog v-if="chosen" v-bind="chosen" @close="closeDialog" />
</template>
