<script setup lang="ts">
import { RouterLink, RouterView } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { unlessCalledOff } from "../../shared/phase.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useLoad } from "../api/use-load.ts";
import { useNow } from "../api/use-now.ts";
import { t, type WordIn } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageHeader from "../ui/PageHeader.vue";
import CampaignActions from "./CampaignActions.vue";
import CampaignWarnings from "./CampaignWarnings.vue";
import type { FullCampaign } from "./campaign.ts";
import { itemWordsOf, kinds, say } from "./kinds.ts";
import PauseNotice from "./PauseNotice.vue";
import PhaseTag from "./PhaseTag.vue";
import { type CampaignTab, tabsOf } from "./tabs.ts";

const props = defineProps<{ id: string }>();
const now = useNow();
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}", { path: { id: props.id } }), {
  key: () => props.id,
  everyMs: 2000,
});

const shownTabs = ({ kind }: FullCampaign): CampaignTab[] =>
  tabsOf(kinds[kind]).filter(({ needs }) => can(needs));

function labelOf(name: WordIn<"tab">, campaign: FullCampaign): string {
  return say(campaign, name === "items" ? `${itemWordsOf(campaign)}.tab` : `tab.${name}`);
}

function hoursOf(campaign: FullCampaign): string {
  const { timeZone, rules } = campaign;
  const opensAt = unlessCalledOff(campaign, campaign.opensAt, now.value);
  const closesAt = unlessCalledOff(campaign, campaign.closesAt, now.value);
  return [
    rules.venue,
    rules.startsAt && `${t("rule.startsAt")} ${dateTime(rules.startsAt, timeZone)}`,
    opensAt && t("campaigns.opens", { time: dateTime(opensAt, timeZone) }),
    closesAt &&
      closesAt !== rules.startsAt &&
      t("campaigns.closes", { time: dateTime(closesAt, timeZone) }),
    timeZone,
  ]
    .filter(Boolean)
    .join(" · ");
}
</script>

<template>
  <LoadState v-slot="{ data: campaign }" :load="load">
    <PageHeader :title="campaign.title" :lead="hoursOf(campaign)">
      <template #status>
        <PhaseTag :campaign="campaign" :now="now" />
        <el-tag v-if="campaign.archivedAt" type="info" disable-transitions>
          {{ t("campaigns.archived") }}
        </el-tag>
      </template>
      <component
        :is="kinds[campaign.kind].headerLinks"
        v-if="kinds[campaign.kind].headerLinks"
        :campaign="campaign"
      />
      <el-button
        v-if="campaign.status !== 'draft'"
        tag="a"
        :href="`/campaigns/${campaign.id}`"
        target="_blank"
      >
        {{ t("campaigns.viewInShop") }}
      </el-button>
      <CampaignActions
        v-if="can('campaigns:write')"
        :campaign="campaign"
        @changed="load.reload()"
      />
    </PageHeader>
    <PauseNotice v-if="campaign.pause" :id="id" :pause="campaign.pause" />
    <CampaignWarnings v-if="campaign.status !== 'closed'" :campaign="campaign" />
    <nav class="tabs" :aria-label="t('campaigns.campaign')">
      <RouterLink
        v-for="{ name } in shownTabs(campaign)"
        :key="name"
        :to="{ name: `campaign-${name}`, params: { id } }"
      >
        {{ labelOf(name, campaign) }}
      </RouterLink>
    </nav>
    <RouterView v-slot="{ Component }">
      <component :is="Component" :campaign="campaign" @changed="load.reload()" />
    </RouterView>
  </LoadState>
</template>
