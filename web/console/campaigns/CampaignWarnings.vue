<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { nameOf, t } from "../messages/translate.ts";
import NoticeBanner from "../ui/NoticeBanner.vue";
import { type FullCampaign, itemNameIn } from "./campaign.ts";

type Warning = Answer<"getCampaignWarnings">["warnings"][number];

const props = defineProps<{ campaign: FullCampaign }>();

const load = useLoad(
  () => api.get("/v1/admin/campaigns/{id}/warnings", { path: { id: props.campaign.id } }),
  {
    // Sales change these counts all the time, and no warning depends on them.
    key() {
      const { items, ...terms } = props.campaign;
      return [terms, items.map(({ available, held, sold, ...offer }) => offer)];
    },
    // The shop's contact can be filled in elsewhere meanwhile.
    everyMs: 10_000,
  },
);
const warnings = computed<Warning[]>(() => load.data?.warnings ?? []);

function wordingOf({ code, item = "", provider = "", amount = 0 }: Warning): string {
  const { currency } = props.campaign;
  return t(`warning.${code}`, {
    item: itemNameIn(props.campaign, item),
    provider: nameOf("provider", provider),
    amount: money(amount, currency),
    currency,
  });
}
</script>

<template>
  <NoticeBanner
    v-if="warnings.length > 0"
    :title="t(campaign.status === 'draft' ? 'warnings.beforePublishing' : 'warnings.title')"
    :entries="warnings"
    :aria-label="t('warnings.title')"
  >
    <template #entry="{ entry }"><span class="typed">{{ wordingOf(entry) }}</span></template>
  </NoticeBanner>
</template>
