<script setup lang="ts">
import type { CampaignSummary, Result } from "rushgate/client";
import { watch } from "vue";
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import SelectField from "../../forms/SelectField.vue";
import { t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";

/** Offers the draws that are in any status but `except`. */
const props = defineProps<{ except: CampaignSummary["status"]; error?: string }>();
const campaignId = defineModel<string>({ required: true });

async function listDraws(): Promise<Result<{ value: string; label: string }[]>> {
  const data = [];
  let cursor: string | undefined;
  do {
    const page = await api.get("/v1/admin/campaigns", { query: { cursor, limit: 100 } });
    if (!page.ok) return page;
    for (const { id, kind, status, title } of page.data.data)
      if (kind === "draw" && status !== props.except)
        data.push({ value: id, label: `${title} · ${t(`campaignStatus.${status}`)}` });
    cursor = page.data.nextCursor ?? undefined;
  } while (cursor);
  return { ok: true, data };
}

const load = useLoad(listDraws);
watch(
  () => load.data,
  (draws) => {
    const [first, second] = draws ?? [];
    if (first && !second) campaignId.value = first.value;
  },
);
</script>

<template>
  <LoadState v-slot="{ data: options }" :load="load">
    <SelectField
      v-model="campaignId"
      :label="t('kind.draw')"
      :hint="options.length === 0 ? t('people.noDraws') : undefined"
      :error="error"
      :options="options"
      filterable
    />
  </LoadState>
</template>
