<script setup lang="ts">
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { canBeArchived } from "../../../src/core/archive.ts";
import { dateTime } from "../../shared/format.ts";
import { alerts } from "../alerts/alerts.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useNow } from "../api/use-now.ts";
import { saveOpenDraft } from "../forms/use-draft.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import LinkButton from "../ui/LinkButton.vue";
import { notify } from "../ui/notify.ts";
import type { FullCampaign } from "./campaign.ts";
import { kinds, say } from "./kinds.ts";
import CancelCampaignDialog from "./takings/CancelCampaignDialog.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();
const router = useRouter();
const submission = useSubmit();
const isClosing = ref(false);
const isFreezing = ref(false);
const isCopying = ref(false);
const isCancelling = ref(false);
const isDeleting = ref(false);
const kind = computed(() => kinds[props.campaign.kind]);
const passedClosingTime = ref<string>();
const now = useNow();
const isArchivable = computed(() => {
  const { status, closesAt } = props.campaign;
  return canBeArchived({ status, closesAt: closesAt ? Date.parse(closesAt) : null }, now.value);
});

/** The first click swaps the buttons, so the second would land on another, such as Resume. */
function ignoreRepeat(click: MouseEvent): void {
  if (click.detail < 2) return;
  click.preventDefault();
  click.stopPropagation();
}

async function publish(): Promise<void> {
  if (!(await saveOpenDraft())) return;
  const { closesAt, timeZone } = props.campaign;
  if (closesAt && Date.parse(closesAt) <= api.clock.now()) {
    passedClosingTime.value = dateTime(closesAt, timeZone);
  } else if (kind.value.freezing && props.campaign.status === "draft") isFreezing.value = true;
  else void act("publish");
}

function copy(): void {
  if (kind.value.copyDialog) isCopying.value = true;
  else void act("copy");
}

function showProgress(): void {
  isCancelling.value = false;
  emit("changed");
  void router.push(`/campaigns/${props.campaign.id}/takings`);
}

function leaveDeleted(): void {
  notify(t("campaigns.done.delete"));
  void router.replace("/campaigns");
}

async function act(action: "publish" | "pause" | "copy" | "archive" | "unarchive"): Promise<void> {
  const { id, title } = props.campaign;
  const copyTitle = [...t("campaigns.copyTitle", { title })].slice(0, 200).join("");
  const done = await submission.run(() =>
    action === "copy"
      ? api.post("/v1/admin/campaigns/{id}/copy", { path: { id }, body: { title: copyTitle } })
      : api.post(`/v1/admin/campaigns/{id}/${action}`, { path: { id }, body: {} }),
  );
  if (done) notify(t(`campaigns.done.${action}`));
  else if (submission.problem) notify(explain(submission.problem), "error");
  if (done && action === "publish") void alerts.refresh();
  // A copy nearly always needs new hours.
  if (done && action === "copy") await router.push(`/campaigns/${done.id}/edit`);
  else emit("changed");
}
</script>

<template>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: It only filters the clicks on its buttons. -->
  <div class="actions" @click.capture="ignoreRepeat">
    <LinkButton :to="`/campaigns/${campaign.id}/edit`">{{ t("general.edit") }}</LinkButton>
    <el-button @click="copy">{{ t("campaigns.copy") }}</el-button>
    <el-button v-if="campaign.status === 'published'" @click="act('pause')">{{
      t("campaigns.pause")
    }}</el-button>
    <el-button v-else-if="campaign.status !== 'closed'" type="primary" @click="publish">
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
    <el-button
      v-if="
        campaign.status !== 'draft' &&
        !campaign.cancelledAt &&
        !kinds[campaign.kind].takesNoMoney &&
        can('orders:write')
      "
      type="danger"
      plain
      @click="isCancelling = true"
    >
      {{ t("cancellation.start") }}
    </el-button>
    <el-button v-if="campaign.archivedAt" @click="act('unarchive')">
      {{ t("campaigns.unarchive") }}
    </el-button>
    <el-button v-else-if="isArchivable" @click="act('archive')">
      {{ t("campaigns.archive") }}
    </el-button>
    <el-button v-if="campaign.status === 'draft'" type="danger" plain @click="isDeleting = true">
      {{ t("campaigns.delete") }}
    </el-button>
  </div>
  <ConfirmDialog
    v-if="isDeleting"
    :title="t('campaigns.deleteTitle')"
    :warning="t('campaigns.deleteWarning', { title: campaign.title })"
    :action="t('campaigns.deleteAction')"
    :explanations="{ wrong_state: 'campaigns.noLongerDraft' }"
    :call="() => api.delete('/v1/admin/campaigns/{id}', { path: { id: campaign.id } })"
    @done="leaveDeleted"
    @close="isDeleting = false"
  />
  <component
    :is="kind.copyDialog"
    v-if="isCopying"
    :campaign="campaign"
    @done="router.push(`/campaigns/${$event}`)"
    @close="isCopying = false"
  />
  <CancelCampaignDialog
    v-if="isCancelling"
    :campaign="campaign"
    @done="showProgress"
    @close="isCancelling = false"
  />
  <ConfirmDialog
    v-if="passedClosingTime"
    :title="t('campaigns.lateTitle')"
    :warning="say(campaign, 'campaigns.lateWarning', { time: passedClosingTime })"
    :action="t('campaigns.lateAction')"
    :call="
      () => api.post('/v1/admin/campaigns/{id}/publish', { path: { id: campaign.id }, body: {} })
    "
    @done="emit('changed')"
    @close="passedClosingTime = undefined"
  />
  <ConfirmDialog
    v-if="isFreezing && kind.freezing"
    :title="t(kind.freezing.title)"
    :warning="t(kind.freezing.warning)"
    :action="t(kind.freezing.action)"
    :call="
      () => api.post('/v1/admin/campaigns/{id}/publish', { path: { id: campaign.id }, body: {} })
    "
    @done="emit('changed')"
    @close="isFreezing = false"
  />
  <ConfirmDialog
    v-if="isClosing"
    :title="t('campaigns.closeTitle')"
    :warning="say(campaign, 'campaigns.closeWarning')"
    :action="t('campaigns.closeAction')"
    :call="
      () => api.post('/v1/admin/campaigns/{id}/close', { path: { id: campaign.id }, body: {} })
    "
    @done="emit('changed')"
    @close="isClosing = false"
  />
</template>

<style scoped>
.actions {
  display: contents;
}
</style>
