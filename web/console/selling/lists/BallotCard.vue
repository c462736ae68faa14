<script setup lang="ts">
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";
import NoticeBanner from "../../ui/NoticeBanner.vue";
import { exactTime } from "../../ui/times.ts";

/** Of a campaign whose ballot has been published. */
const props = defineProps<{ campaign: FullCampaign }>();

const load = useLoad(
  () => api.get("/v1/campaigns/{id}/ballot", { path: { id: props.campaign.id } }),
  { everyMs: 3000, isSettled: ({ state }) => state === "drawn" },
);
const timeOf = (time: string): string => exactTime(time, props.campaign.timeZone);
const tones = {
  open: "primary",
  closed: "info",
  awaiting_beacon: "warning",
  drawn: "success",
} as const;
</script>

<template>
  <LoadState v-slot="{ data: ballot }" :load="load">
    <NoticeBanner v-if="ballot.beacon?.overdue" :title="t('ballot.overdue')" role="alert" is-error>
      <p>{{ t("ballot.overdueRemedy", { time: timeOf(ballot.beacon.at) }) }}</p>
    </NoticeBanner>
    <NoticeBanner v-if="campaign.status === 'paused' && !ballot.drawnAt">
      <p>{{ t("ballot.paused") }}</p>
    </NoticeBanner>
    <section class="card" aria-labelledby="ballot-title">
      <h2 id="ballot-title">{{ t("ballot.title") }}</h2>
      <dl class="facts">
        <dt>{{ t("general.status") }}</dt>
        <dd>
          <el-tag :type="tones[ballot.state]" disable-transitions>{{
            t(`ballotState.${ballot.state}`)
          }}</el-tag>
        </dd>
        <dt>{{ t("ballot.entriesCloseAt") }}</dt>
        <dd>{{ timeOf(ballot.entriesCloseAt) }}</dd>
        <dt>{{ t("ballot.drawAt") }}</dt>
        <dd>{{ timeOf(ballot.drawnAt ?? ballot.beacon?.at ?? ballot.drawAt) }}</dd>
        <template v-if="ballot.entries !== null">
          <dt>{{ t("ballot.entries") }}</dt>
          <dd>{{ count(ballot.entries) }}</dd>
        </template>
        <template v-if="ballot.beacon">
          <dt>{{ t("ballot.round") }}</dt>
          <dd><code>{{ ballot.beacon.round }}</code></dd>
        </template>
        <template v-for="name in ['commitment', 'digest', 'seed'] as const" :key="name">
          <dt>{{ t(`ballot.${name}`) }}</dt>
          <dd>
            <code v-if="ballot[name]" class="typed">{{ ballot[name] }}</code>
            <template v-else>{{ t("ballot.atTheDraw") }}</template>
          </dd>
        </template>
      </dl>
    </section>
  </LoadState>
</template>

<style scoped>
code {
  user-select: all;
}
</style>
