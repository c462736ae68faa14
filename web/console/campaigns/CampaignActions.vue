<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { api } from "../api/client.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import LinkButton from "../ui/LinkButton.vue";
import { notify } from "../ui/notify.ts";
import type { FullCampaign } from "./campaign.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();
const router = useRouter();
const submission = useSubmit();
const isClosing = ref(false);

async function act(action: "publish" | "pause" | "copy"): Promise<void> {
  const { id, title } = props.campaign;
  const copyTitle = [...t("campaigns.copyTitle", { title })].slice(0, 200).join("");
  const done = await submission.run(() =>
    action === "copy"
      ? api.post("/v1/admin/campaigns/{id}/copy", { path: { id }, body: { title: copyTitle } })
      : api.post(`/v1/admin/campaigns/{id}/${action}`, { path: { id }, body: {} }),
  );
  if (done) notify(t(`campaigns.done.${action}`));
  else if (submission.problem) notify(explain(submission.problem), "error");
  // A copy nearly always needs new hours.
  if (done && action === "copy") await router.push(`/campaigns/${done.id}/edit`);
  else emit("changed");
}
</script>

<template>
  <LinkButton :to="`/campaigns/${campaign.id}/edit`">{{ t("general.edit") }}</LinkButton>
  <el-button @click="act('copy')">{{ t("campaigns.copy") }}</el-button>
  <el-button v-if="campaign.status === 'published'" @click="act('pause')">{{
    t("campaigns.pause")
  }}</el-button>
  <el-button v-else-if="campaign.status !== 'closed'" type="primary" @click="act('publish')">
    {{ t(campaign.status === "draft" ? "campaigns.publish" : "campaigns.resume") }}
  </el-button>
  <el-button
    v-if="campaign.status === 'published' || campaign.status === 'paused'"
    type="danger"
    plain
    @click="isClosing = true"
  >
    {{ t("campaigns.close") }}
  </el-button>
  <ConfirmDialog
    v-if="isClosing"
    :title="t('campaigns.closeTitle')"
    :warning="t('campaigns.closeWarning')"
    :action="t('campaigns.closeAction')"
    :call="
      () => api.post('/v1/admin/campaigns/{id}/close', { path: { id: campaign.id }, body: {} })
    "
    @done="emit('changed')"
    @close="isClosing = false"
  />
</template>
