<script setup lang="ts">
import type { Order } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../api/client.ts";
import FormDialog from "../../forms/FormDialog.vue";
import TextField from "../../forms/TextField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import type { WorkAction } from "./actions.ts";
import { staleBoards } from "./stale-boards.ts";

const { order, action } = defineProps<{ order: Order; action: Exclude<WorkAction, "approve"> }>();
const emit = defineEmits<{ close: [] }>();

const maxMinutes = 525_600;
const path = { no: order.no };
const isStale = Boolean(order.work?.staleSince);
const submission = useSubmit();
const form = reactive({ reason: "", minutes: isStale ? "1440" : "15" });

async function submit(): Promise<void> {
  const done = await (action === "extend"
    ? submission.send(
        (fields) => ({ seconds: 60 * fields.whole("seconds", form.minutes, 1, maxMinutes) }),
        (body) => api.post("/v1/admin/orders/{no}/extend", { path, body }),
      )
    : submission.send(
        () => ({ reason: form.reason.trim() || undefined }),
        (body) => api.post(`/v1/admin/orders/{no}/${action}`, { path, body }),
      ));
  if (!done) return;
  if (isStale) void staleBoards.refresh();
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(`workAction.${action}`)"
    :action="t(`workAction.${action}`)"
    :submission="submission"
    :is-dangerous="action === 'release'"
    @submit="submit"
    @close="emit('close')"
  >
    <p class="typed"><strong>{{ order.lines[0]?.name }}</strong></p>
    <p>
      {{ t(isStale && action === "extend" ? "work.staleExtendLead" : `workActionLead.${action}`) }}
    </p>
    <TextField
      v-if="action === 'extend'"
      v-model="form.minutes"
      :label="t('work.minutes')"
      :error="submission.errors.seconds"
      inputmode="numeric"
    />
    <TextField
      v-else
      v-model="form.reason"
      :label="t('work.reason')"
      :hint="t('work.reasonHint')"
      :error="submission.errors.reason"
      type="textarea"
      :rows="2"
      maxlength="500"
    />
  </FormDialog>
</template>
