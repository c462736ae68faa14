<script setup lang="ts">
import type { Order } from "rushgate/client";
import { api } from "../../api/client.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { explain } from "../../messages/explain.ts";
import { t } from "../../messages/translate.ts";
import { notify } from "../../ui/notify.ts";
import { type WorkAction, workActionsOf } from "./actions.ts";

/** Approves at once. The other actions need a dialog, which must outlast a row that goes away. */
const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ changed: []; choose: [action: Exclude<WorkAction, "approve">] }>();
const submission = useSubmit();

async function press(action: WorkAction, click: MouseEvent): Promise<void> {
  // The first click can move the next submission under the pointer.
  if (click.detail > 1 || submission.isBusy) return;
  if (action !== "approve") return emit("choose", action);
  const path = { no: props.order.no };
  if (await submission.run(() => api.post("/v1/admin/orders/{no}/approve", { path, body: {} })))
    notify(t("work.approved"));
  else if (submission.problem) notify(explain(submission.problem), "error");
  emit("changed");
}
</script>

<template>
  <div class="row">
    <el-button
      v-for="action in workActionsOf(order)"
      :key="action"
      :type="action === 'approve' ? 'primary' : undefined"
      @click="press(action, $event)"
    >
      {{ t(`workAction.${action}`) }}
    </el-button>
  </div>
</template>
