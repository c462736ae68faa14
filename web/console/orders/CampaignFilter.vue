<script setup lang="ts">
import type { CampaignSummary, Result } from "rushgate/client";
import { computed } from "vue";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import FilterSelect from "../ui/FilterSelect.vue";

const id = defineModel<string>({ required: true });

// Older campaigns have their orders on their own pages.
const maxCampaigns = 500;

async function readLatest(): Promise<Result<CampaignSummary[]>> {
  const campaigns: CampaignSummary[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.get("/v1/admin/campaigns", { query: { cursor } });
    if (!page.ok) return page;
    campaigns.push(...page.data.data);
    cursor = page.data.nextCursor ?? undefined;
  } while (cursor && campaigns.length < maxCampaigns);
  return { ok: true, data: campaigns };
}

const load = useLoad(readLatest);
const options = computed(() =>
  (load.data ?? [])
    .filter(({ status }) => status !== "draft")
    .map((campaign) => ({ value: campaign.id, label: campaign.title })),
);
</script>

<template>
  <FilterSelect
    v-model="id"
    :label="t('campaigns.campaign')"
    :all="t('orders.allCampaigns')"
    :options="options"
    filterable
    @focus="load.problem && load.reload()"
  />
</template>
