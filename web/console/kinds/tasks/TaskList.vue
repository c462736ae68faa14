<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import { ref } from "vue";
import { RouterLink } from "vue-router";
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { usePages } from "../../api/use-pages.ts";
import { type FullCampaign, hasEnded } from "../../campaigns/campaign.ts";
import ExportButton from "../../imports/ExportButton.vue";
import ImportButton from "../../imports/ImportButton.vue";
import { t } from "../../messages/translate.ts";
import FilterSelect from "../../ui/FilterSelect.vue";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";
import { useQuery } from "../../ui/use-query.ts";
import TaskDialog from "./TaskDialog.vue";
import TaskStateTag from "./TaskStateTag.vue";
import { taskLink } from "./task-link.ts";

const props = defineProps<{ board: FullCampaign }>();
const only = useQuery("only", ["open", "left_over"] as const);
const pages = usePages(
  (paging) =>
    api.get("/v1/admin/campaigns/{id}/items", {
      path: { id: props.board.id },
      query: { ...paging, only: only.value || undefined },
    }),
  () => only.value,
  2000,
);
const isPosting = ref(false);

function closeDialog(): void {
  isPosting.value = false;
  void pages.load.reload();
}
</script>

<template>
  <div class="row spread">
    <FilterSelect
      v-model="only"
      :label="t('tasks.show')"
      :all="t('tasks.all')"
      :options="[
        { value: 'open', label: t('tasks.onlyOpen') },
        { value: 'left_over', label: t('tasks.onlyLeftOver') },
      ]"
    />
    <div class="row">
      <ExportButton v-if="can('orders:read')" :campaign-id="board.id" what="earnings">
        {{ t("tasks.exportEarnings") }}
      </ExportButton>
      <template v-if="can('campaigns:write') && board.status !== 'closed'">
        <ImportButton :campaign="board" what="items" @done="pages.load.reload()" />
        <el-button type="primary" :icon="Plus" @click="isPosting = true">{{
          t("tasks.post")
        }}</el-button>
      </template>
    </div>
  </div>
  <PagedTable :pages="pages" :label="t('tasks.tab')" :empty="t('tasks.none')">
    <template #head>
      <th>{{ t("tasks.task") }}</th>
      <th>{{ t("general.status") }}</th>
      <th class="number">{{ t("tasks.reward") }}</th>
      <th>{{ t("tasks.places") }}</th>
      <th>{{ t(board.rules.mode === "bidding" ? "tasks.biddingEndsAt" : "tasks.endsAt") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps">
        <RouterLink :to="taskLink(board.id, row.key)">{{ row.name }}</RouterLink>
        <p class="muted">{{ [row.key, ...(row.task?.tags ?? [])].join(" · ") }}</p>
      </td>
      <td><TaskStateTag :board="board" :task="row" /></td>
      <td class="number">{{ money(row.price, board.currency) }}</td>
      <td>
        {{
          t(hasEnded(board) ? "campaigns.notTaken" : "tasks.placesLeft", {
            available: count(row.available),
            total: count(row.total),
          })
        }}
      </td>
      <td>{{ row.task?.endsAt ? exactTime(row.task.endsAt, board.timeZone) : "—" }}</td>
    </template>
  </PagedTable>
  <TaskDialog v-if="isPosting" :board="board" @close="closeDialog" />
</template>
