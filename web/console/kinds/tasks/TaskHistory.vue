<script setup lang="ts">
import { RouterLink } from "vue-router";
import { money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";
import OriginCells from "./OriginCells.vue";
import StageTag from "./StageTag.vue";
import WorkerName from "./WorkerName.vue";

const props = defineProps<{ board: FullCampaign; taskKey: string }>();
const path = { id: props.board.id, key: props.taskKey };
const pages = usePages(
  (query) => api.get("/v1/admin/campaigns/{id}/items/{key}/history", { path, query }),
  undefined,
  2000,
);
</script>

<template>
  <section>
    <h2>{{ t("tasks.history") }}</h2>
    <div class="stack">
      <PagedTable :pages="pages" :label="t('tasks.history')" :empty="t('tasks.noHistory')">
        <template #head>
          <th>{{ t("orders.order") }}</th>
          <th>{{ t("work.worker") }}</th>
          <th>{{ t("general.status") }}</th>
          <th class="number">{{ t("tasks.reward") }}</th>
          <th>{{ t("work.channel") }}</th>
          <th>{{ t("work.device") }}</th>
        </template>
        <template #default="{ row }">
          <td>
            <RouterLink :to="`/orders/${row.no}`"><code>{{ row.no }}</code></RouterLink>
            <p class="muted">{{ exactTime(row.createdAt, board.timeZone) }}</p>
          </td>
          <td>
            <WorkerName :user-id="row.userId" :name="row.work?.name" />
            <p v-if="row.work" class="muted">{{ t(`workWay.${row.work.way}`) }}</p>
          </td>
          <td>
            <StageTag :order="row" />
            <p class="muted">
              {{ exactTime(row.history.at(-1)?.at ?? row.createdAt, board.timeZone) }}
            </p>
          </td>
          <td class="number">{{ money(row.amount, row.currency) }}</td>
          <OriginCells :origin="row.work" />
        </template>
      </PagedTable>
    </div>
  </section>
</template>
