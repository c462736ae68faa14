<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { shallowRef } from "vue";
import { RouterLink } from "vue-router";
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import BlockButton from "../blocks/BlockButton.vue";
import BlockDialog from "../blocks/BlockDialog.vue";
import type { Suspect } from "../blocks/block.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { actionName } from "../fairness/actions.ts";
import { nameOf, t } from "../messages/translate.ts";
import DataTable from "../ui/DataTable.vue";
import LoadState from "../ui/LoadState.vue";
import { exactTime } from "../ui/times.ts";

type Refusal = Answer<"listRefusals">["data"][number] & { campaign?: FullCampaign };

const props = defineProps<{ userId: string }>();
const load = useLoad(readRefusals);
const suspect = shallowRef<Suspect>();
const origins = ["device", "address"] as const;

/** The person's records name only the campaigns in which they got something. */
async function readRefusals(): Promise<Result<Refusal[]>> {
  const listed = await api.get("/v1/admin/refusals", { query: { userId: props.userId } });
  if (!listed.ok) return listed;
  const campaigns = new Map<string, FullCampaign>();
  await Promise.all(
    [...new Set(listed.data.data.map(({ campaignId }) => campaignId))].map(async (id) => {
      const read = await api.get("/v1/admin/campaigns/{id}", { path: { id } });
      if (read.ok) campaigns.set(id, read.data);
    }),
  );
  const data = listed.data.data.map((row) => ({ ...row, campaign: campaigns.get(row.campaignId) }));
  return { ok: true, data };
}

function block(subject: Suspect["subject"], value: string): void {
  suspect.value = { subject, value, reason: t("people.usedBy", { userId: props.userId }) };
}
</script>

<template>
  <LoadState v-slot="{ data }" :load="load">
    <slot v-if="data.length === 0" name="empty" />
    <section v-else>
      <h2>{{ t("people.refusals") }}</h2>
      <DataTable :label="t('people.refusals')">
        <template #head>
          <th>{{ t("campaigns.campaign") }}</th>
          <th>{{ t("rateRules.action") }}</th>
          <th>{{ t("people.refusal") }}</th>
          <th v-for="subject in origins" :key="subject">{{ t(`subject.${subject}`) }}</th>
        </template>
        <tr v-for="(row, index) in data" :key="index">
          <td class="wraps">
            <RouterLink :to="`/campaigns/${row.campaignId}`">{{
              row.campaign?.title ?? row.campaignId
            }}</RouterLink>
            <p class="muted">{{ exactTime(row.at) }}</p>
          </td>
          <td>{{ actionName(row.action, row.campaign?.kind) }}</td>
          <td>
            {{ nameOf("refusal", row.code) }}
            <span v-if="row.times > 1" class="muted">× {{ count(row.times) }}</span>
          </td>
          <td v-for="subject in origins" :key="subject">
            <div v-if="row[subject]" class="row">
              <code>{{ row[subject] }}</code>
              <BlockButton :value="row[subject]" @click="block(subject, row[subject])" />
            </div>
            <template v-else>—</template>
          </td>
        </tr>
      </DataTable>
      <p class="muted note">{{ t("people.refusalsNote") }}</p>
    </section>
  </LoadState>
  <BlockDialog v-if="suspect" :suspect="suspect" @close="suspect = undefined" />
</template>

<style scoped>
.note {
  margin-top: 6px;
  font-size: 13px;
}
</style>
