<script setup lang="ts">
import { money } from "../../../shared/format.ts";
import type { Person } from "../../campaigns/kinds.ts";
import { t } from "../../messages/translate.ts";
import { usePersonCampaigns } from "../../people/person-campaigns.ts";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";
import BargainTable from "./BargainTable.vue";

const props = defineProps<{ person: Person }>();
const { CampaignLink, currencyOf, itemName } = usePersonCampaigns(props);
</script>

<template>
  <section v-if="person.bargains.length > 0">
    <h2>{{ t("tab.bargains") }}</h2>
    <BargainTable
      v-slot="{ row }"
      :bargains="person.bargains"
      :heading="t('campaigns.campaign')"
      :currency-of="currencyOf"
      :item-name="itemName"
    >
      <CampaignLink :id="row.campaignId" />
    </BargainTable>
  </section>

  <section v-if="person.helps.length > 0">
    <h2>{{ t("people.helps") }}</h2>
    <DataTable :label="t('people.helps')">
      <template #head>
        <th>{{ t("campaigns.campaign") }}</th>
        <th>{{ t("kind.bargain") }}</th>
        <th class="number">{{ t("people.cut") }}</th>
      </template>
      <tr v-for="help in person.helps" :key="help.bargainId">
        <td class="wraps">
          <CampaignLink :id="help.campaignId" />
          <p class="muted">{{ exactTime(help.at) }}</p>
        </td>
        <td>
          <a :href="`/bargains/${help.bargainId}`" target="_blank" rel="noopener"
            ><code>{{ help.bargainId }}</code></a
          >
        </td>
        <td v-if="help.isVoid" class="number">
          <el-tag type="danger" disable-transitions>{{ t("people.void") }}</el-tag>
          <p class="muted">{{ t("people.voidNote") }}</p>
        </td>
        <td v-else class="number">{{ money(help.cut, currencyOf(help.campaignId)) }}</td>
      </tr>
    </DataTable>
  </section>
</template>
