<script setup lang="ts">
import type { Item, Result } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { editItem } from "../../campaigns/items/edit-item.ts";
import type { NewItem } from "../../campaigns/items/item-form.ts";
import { changesBetween } from "../../forms/changes.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { FieldReader } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { notify } from "../../ui/notify.ts";
import { readTask, taskFormOf, taskTimes } from "./task-form.ts";

/** Edits `task`. Without it, posts one. */
const { board, task } = defineProps<{ board: FullCampaign; task?: Item }>();
const emit = defineEmits<{ close: [] }>();

const { id } = board;
const submission = useSubmit();
const opened = taskFormOf(board, task);
const form = reactive({ ...opened });
const prefix = task ? "" : "items[0].";
const errorOf = (name: string): string | undefined => submission.errors[prefix + name];

/** Posts that got no answer, and so may be on the board. */
const unanswered = new Set<string>();

/** The server silently skips a key that it already has, which would hide a clash with another task's key. */
async function post(item: NewItem): Promise<Result<object>> {
  const body = { items: [item] };
  const result = await api.post("/v1/admin/campaigns/{id}/items", { path: { id }, body });
  if (!result.ok) {
    const { status } = result.problem;
    if (status < 400 || status >= 500) unanswered.add(JSON.stringify(item));
    return result;
  }
  if (!result.data.alreadyPosted?.length) return result;
  const isWithdrawn = result.data.items[0]?.task?.phase === "withdrawn";
  if (!isWithdrawn && unanswered.has(JSON.stringify(item))) return result;
  const message = isWithdrawn ? "is the key of a withdrawn task" : "is already the key of a task";
  const errors = [{ field: `${prefix}key`, message }];
  return { ok: false, problem: { code: "invalid_request", status: 400, detail: "", errors } };
}

function edit(key: string): Promise<object | undefined> {
  const before = readTask(new FieldReader(), opened, board);
  return submission.send(
    (fields) => changesBetween(before, readTask(fields, form, board)),
    editItem({ id, key }, (stored) =>
      changesBetween(before, readTask(new FieldReader(), taskFormOf(board, stored), board)),
    ),
  );
}

async function save(): Promise<void> {
  const saved = await (task
    ? edit(task.key)
    : submission.send((fields) => readTask(fields, form, board, prefix), post));
  if (!saved) return;
  notify(t(task ? "general.saved" : "tasks.posted"));
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(task ? 'tasks.edit' : 'tasks.post')"
    :action="t(task ? 'general.save' : 'tasks.post')"
    :submission="submission"
    @submit="save"
    @close="emit('close')"
  >
    <div>
      <TextField
        v-model="form.name"
        :label="t('tasks.name')"
        :error="errorOf('name')"
        maxlength="200"
      />
      <div class="fields">
        <TextField
          v-model="form.price"
          :label="t('tasks.rewardIn', { currency: board.currency })"
          :hint="board.rules.mode === 'bidding' ? t('tasks.ceilingHint') : undefined"
          :error="errorOf('price')"
          inputmode="decimal"
        />
        <TextField
          v-model="form.stock"
          :label="t('tasks.places')"
          :error="errorOf('stock')"
          inputmode="numeric"
        />
      </div>
      <TextField
        v-for="name in ['description', 'privateDetails'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`tasks.${name}`)"
        :hint="name === 'privateDetails' ? t('tasks.privateHint') : undefined"
        :error="errorOf(name)"
        type="textarea"
        :rows="2"
        maxlength="2000"
      />
      <div class="fields">
        <TextField
          v-model="form.tags"
          :label="t('tasks.tags')"
          :hint="t('tasks.tagsHint')"
          :error="errorOf('tags')"
        />
        <TextField
          v-if="!task"
          v-model="form.key"
          :label="t('tasks.key')"
          :hint="t('tasks.keyHint')"
          :error="errorOf('key')"
          maxlength="64"
        />
      </div>
      <p class="muted lead">{{ t("tasks.timesLead", { zone: board.timeZone }) }}</p>
      <div class="fields">
        <TimeField
          v-for="name in taskTimes"
          :key="name"
          v-model="form[name]"
          :label="t(`tasks.${name}`)"
          :hint="
            name === 'grabUntil' && board.rules.mode === 'bidding'
              ? t('tasks.closeHint')
              : undefined
          "
          :time-zone="board.timeZone"
          :error="errorOf(name)"
        />
        <TextField
          v-model="form.workMinutes"
          :label="t('tasks.workMinutes')"
          :hint="t('tasks.workHint')"
          :error="errorOf('workSeconds')"
          inputmode="numeric"
        />
      </div>
    </div>
  </FormDialog>
</template>

<style scoped>
.lead {
  margin-bottom: 10px;
}
</style>
