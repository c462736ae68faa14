<script setup lang="ts">
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import { notify } from "../ui/notify.ts";
import { failedRefunds } from "./failed-refunds.ts";

const props = defineProps<{ campaignId?: string }>();
const emit = defineEmits<{ changed: [] }>();
const submission = useSubmit();

async function retryAll(click: MouseEvent): Promise<void> {
  // The second click of a pair would report that nothing was left.
  if (click.detail > 1) return;
  const body = { campaignId: props.campaignId };
  const done = await submission.run(() => api.post("/v1/admin/refunds/retry", { body }));
  if (done) {
    const { retried, toReturnByHand: left } = done;
    const said = [
      retried > 0
        ? t("failedRefunds.retried", { retried: count(retried) })
        : t("failedRefunds.noneRetried"),
      left > 0 ? t("failedRefunds.left", { left: count(left) }) : "",
    ];
    notify(said.join(" "), retried > 0 ? "success" : "error");
  } else if (submission.problem) notify(explain(submission.problem), "error");
  emit("changed");
  void failedRefunds.refresh();
}
</script>

<template>
  <el-button type="primary" :loading="submission.isBusy" @click="retryAll">
    {{ t(campaignId ? "failedRefunds.retryCampaign" : "failedRefunds.retryAll") }}
  </el-button>
</template>
