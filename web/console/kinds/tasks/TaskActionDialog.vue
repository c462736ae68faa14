<script setup lang="ts">
import type { Item } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../api/client.ts";
import { newKey } from "../../api/new-key.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { editItem } from "../../campaigns/items/edit-item.ts";
import { changesBetween } from "../../forms/changes.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { readTime } from "../../forms/read-time.ts";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { Explanations } from "../../messages/explain.ts";
import { t } from "../../messages/translate.ts";
import FoundPeople from "../../people/FoundPeople.vue";
import { useNamedPeople } from "../../people/use-named-people.ts";
import type { TaskAction } from "./actions.ts";

const { board, task, action } = defineProps<{
  board: FullCampaign;
  task: Item;
  action: TaskAction;
}>();
const emit = defineEmits<{ close: [] }>();

const path = { id: board.id, key: task.key };
const key = newKey();
const submission = useSubmit();
const closeOf = (item: Item): object => ({ biddingEndsAt: item.task?.endsAt });
const opened = closeOf(task);
const anotherRound =
  Math.max(api.clock.now(), task.task?.endsAt ? Date.parse(task.task.endsAt) : 0) +
  (board.rules.biddingSeconds ?? 300) * 1000;
const form = reactive({
  userId: "",
  reason: "",
  endsAt: toWallTime(new Date(anotherRound).toISOString(), board.timeZone),
});
const named = useNamedPeople(() => [form.userId]);

const refusedAssignment: Explanations = {
  limit_reached: "work.overCap",
  sold_out: "work.noPlace",
  all_held: "work.noPlace",
  wrong_state: "work.notRunning",
};

function moveClose(): Promise<object | undefined> {
  return submission.send(
    (fields) => {
      const typed = fields.text("biddingEndsAt", form.endsAt);
      const biddingEndsAt = readTime(fields, "biddingEndsAt", typed, board.timeZone) ?? "";
      // An earlier last time to bid would still end the round.
      const lastTime = task.task?.grabUntil;
      const isCutShort = lastTime && Date.parse(lastTime) < Date.parse(biddingEndsAt);
      return { biddingEndsAt, ...(isCutShort && { grabUntil: biddingEndsAt }) };
    },
    editItem(path, (stored) => changesBetween(opened, closeOf(stored))),
  );
}

const senders: Record<TaskAction, () => Promise<object | undefined>> = {
  assign: () =>
    submission.send(
      (fields) => ({ userId: named.read(fields, "userId", fields.text("userId", form.userId)) }),
      (body) => api.post("/v1/admin/campaigns/{id}/items/{key}/assign", { path, key, body }),
    ),
  withdraw: () =>
    submission.send(
      () => ({ reason: form.reason.trim() || undefined }),
      (body) => api.post("/v1/admin/campaigns/{id}/items/{key}/withdraw", { path, body }),
    ),
  extend: moveClose,
  reopen: moveClose,
};

async function submit(): Promise<void> {
  await named.lookUp();
  if (await senders[action]()) emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(`taskAction.${action}`)"
    :action="t(`taskAction.${action}`)"
    :submission="submission"
    :is-dangerous="action === 'withdraw'"
    :explanations="action === 'assign' ? refusedAssignment : undefined"
    @submit="submit"
    @close="emit('close')"
  >
    <p>{{ t(`taskActionLead.${action}`) }}</p>
    <TextField
      v-if="action === 'assign'"
      v-model="form.userId"
      :label="t('work.worker')"
      :hint="t('work.workerHint')"
      :error="submission.errors.userId"
    />
    <TextField
      v-else-if="action === 'withdraw'"
      v-model="form.reason"
      :label="t('work.reason')"
      :hint="t('work.reasonHint')"
      :error="submission.errors.reason"
      maxlength="500"
    />
    <TimeField
      v-else
      v-model="form.endsAt"
      :label="t('tasks.biddingEndsAt')"
      :time-zone="board.timeZone"
      :hint="board.timeZone"
      :error="submission.errors.biddingEndsAt"
    />
    <FoundPeople v-if="action === 'assign'" :named="named" />
  </FormDialog>
</template>
