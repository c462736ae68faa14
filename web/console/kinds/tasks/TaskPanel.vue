<script setup lang="ts">
import type { Item } from "rushgate/client";
import { ref } from "vue";
import { RouterLink } from "vue-router";
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { useLoad } from "../../api/use-load.ts";
import { type FullCampaign, hasEnded } from "../../campaigns/campaign.ts";
import { type MessageKey, t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";
import { exactTime } from "../../ui/times.ts";
import { type TaskAction, taskActionsOf } from "./actions.ts";
import TaskActionDialog from "./TaskActionDialog.vue";
import TaskBids from "./TaskBids.vue";
import TaskDialog from "./TaskDialog.vue";
import TaskHistory from "./TaskHistory.vue";
import TaskStateTag from "./TaskStateTag.vue";
import { taskLink } from "./task-link.ts";

const { board, taskKey } = defineProps<{ board: FullCampaign; taskKey: string }>();
const path = { id: board.id, key: taskKey };
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}/items/{key}", { path }), {
  everyMs: 2000,
});
const chosen = ref<TaskAction | "edit">();

function factsOf({
  key,
  price,
  available,
  total,
  description,
  task,
}: Item): [MessageKey, string][] {
  const at = (time?: string | null): string => (time ? exactTime(time, board.timeZone) : "");
  const facts: [MessageKey, string][] = [
    ["tasks.key", key],
    ["tasks.reward", money(price, board.currency)],
    [
      "tasks.places",
      t(hasEnded(board) ? "campaigns.notTaken" : "tasks.placesLeft", {
        available: count(available),
        total: count(total),
      }),
    ],
    ["tasks.description", description],
    ["tasks.privateDetails", task?.privateDetails ?? ""],
    ["tasks.tags", task?.tags.join(", ") ?? ""],
    ["tasks.appearsAt", at(task?.appearsAt)],
    [board.rules.mode === "bidding" ? "tasks.biddingEndsAt" : "tasks.endsAt", at(task?.endsAt)],
    ["tasks.deadline", at(task?.deadline)],
    ["tasks.workMinutes", task?.workSeconds ? count(task.workSeconds / 60) : ""],
  ];
  return facts.filter(([, value]) => value);
}

function closeDialog(): void {
  chosen.value = undefined;
  void load.reload();
}
</script>

<template>
  <p><RouterLink :to="taskLink(board.id, undefined)">{{ t("tasks.all") }}</RouterLink></p>
  <LoadState v-slot="{ data: task }" :load="load">
    <section class="card stack">
      <div class="row spread">
        <div class="row">
          <h2 class="typed">{{ task.name }}</h2>
          <TaskStateTag :board="board" :task="task" />
        </div>
        <div v-if="task.task?.phase !== 'withdrawn'" class="row">
          <el-button v-if="can('campaigns:write')" @click="chosen = 'edit'">{{
            t("tasks.edit")
          }}</el-button>
          <el-button
            v-for="action in taskActionsOf(board, task)"
            :key="action"
            :type="action === 'withdraw' ? 'danger' : undefined"
            :plain="action === 'withdraw'"
            @click="chosen = action"
          >
            {{ t(`taskAction.${action}`) }}
          </el-button>
        </div>
      </div>
      <dl class="facts">
        <template v-for="[ label, value ] in factsOf(task)" :key="label">
          <dt>{{ t(label) }}</dt>
          <dd class="typed">{{ value }}</dd>
        </template>
      </dl>
    </section>
    <template v-if="can('orders:read')">
      <TaskHistory :board="board" :task-key="taskKey" />
      <TaskBids v-if="board.rules.mode === 'bidding'" :board="board" :task-key="taskKey" />
    </template>
    <TaskDialog v-if="chosen === 'edit'" :board="board" :task="task" @close="closeDialog" />
    <TaskActionDialog
      v-else-if="chosen"
      :board="board"
      :task="task"
      :action="chosen"
      @close="closeDialog"
    />
  </LoadState>
</template>

<style scoped>
h2 {
  margin: 0;
  font-size: 17px;
}
</style>
