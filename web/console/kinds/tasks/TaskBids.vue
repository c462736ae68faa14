<script setup lang="ts">
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";
import LoadState from "../../ui/LoadState.vue";
import { exactTime } from "../../ui/times.ts";
import OriginCells from "./OriginCells.vue";
import WorkerName from "./WorkerName.vue";

const props = defineProps<{ board: FullCampaign; taskKey: string }>();
const path = { id: props.board.id, key: props.taskKey };
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}/items/{key}/bids", { path }), {
  everyMs: 3000,
});
</script>

<template>
  <section>
    <h2>{{ t("tasks.bids") }}</h2>
    <LoadState v-slot="{ data: { bidders, sealed, bids } }" :load="load">
      <p v-if="bids.length === 0" class="card muted">
        {{ sealed ? t("tasks.sealed", { n: count(bidders) }) : t("tasks.noBids") }}
      </p>
      <DataTable v-else :label="t('tasks.bids')">
        <template #head>
          <th>{{ t("work.worker") }}</th>
          <th class="number">{{ t("tasks.bid") }}</th>
          <th>{{ t("general.time") }}</th>
          <th>{{ t("work.channel") }}</th>
          <th>{{ t("work.device") }}</th>
        </template>
        <tr v-for="bid in bids" :key="bid.id">
          <td class="wraps"><WorkerName :user-id="bid.userId" :name="bid.name" /></td>
          <td class="number">{{ money(bid.amount, board.currency) }}</td>
          <td>{{ exactTime(bid.createdAt, board.timeZone) }}</td>
          <OriginCells :origin="bid" />
        </tr>
      </DataTable>
    </LoadState>
  </section>
</template>
