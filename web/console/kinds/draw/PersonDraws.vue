<script setup lang="ts">
import { count } from "../../../shared/format.ts";
import type { Person } from "../../campaigns/kinds.ts";
import { t } from "../../messages/translate.ts";
import { usePersonCampaigns } from "../../people/person-campaigns.ts";
import DataTable from "../../ui/DataTable.vue";
import DrawTable from "./DrawTable.vue";
import GrantTable from "./GrantTable.vue";

const props = defineProps<{ person: Person }>();
const { CampaignLink, itemName } = usePersonCampaigns(props);
</script>

<template>
  <section v-if="person.chances.length > 0">
    <h2>{{ t("tab.chances") }}</h2>
    <DataTable :label="t('tab.chances')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th class="number">{{ t("chances.left") }}</th>
        <th class="number">{{ t("chances.ofWhichGranted") }}</th>
        <th class="number">{{ t("chances.draws") }}</th>
        <th class="number">{{ t("chances.wins") }}</th>
      </template>
      <tr v-for="row in person.chances" :key="row.campaignId">
        <td class="wraps"><CampaignLink :id="row.campaignId" /></td>
        <td class="number">
          {{ row.chancesLeft === null ? t("chances.unlimited") : count(row.chancesLeft) }}
        </td>
        <td class="number">{{ count(row.granted) }}</td>
        <td class="number">{{ count(row.draws) }}</td>
        <td class="number">{{ count(row.wins) }}</td>
      </tr>
    </DataTable>
  </section>

  <section v-if="person.draws.length > 0">
    <h2>{{ t("tab.draws") }}</h2>
    <DrawTable
      v-slot="{ row }"
      :draws="person.draws"
      :heading="t('campaigns.campaign')"
      :prize-name="itemName"
    >
      <CampaignLink :id="row.campaignId" />
    </DrawTable>
  </section>

  <section v-if="person.grants.length > 0">
    <h2>{{ t("chances.grants") }}</h2>
    <GrantTable v-slot="{ row }" :grants="person.grants" :heading="t('campaigns.campaign')">
      <CampaignLink :id="row.campaignId" />
    </GrantTable>
  </section>
</template>
