<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { count, money } from "../../../shared/format.ts";
import { type FullCampaign, itemNameIn } from "../../campaigns/campaign.ts";
import { itemWordsOf } from "../../campaigns/kinds.ts";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";

const props = defineProps<{ campaign: FullCampaign; items: Answer<"getDemand">["items"] }>();

const counts = ["entries", "units", "short"] as const;
const wanted = computed(() => props.items.filter(({ entries }) => entries > 0));
const worth = computed(() => wanted.value.reduce((sum, item) => sum + item.worth, 0));
</script>

<template>
  <section>
    <h2>{{ t("demand.title") }}</h2>
    <p v-if="wanted.length === 0" class="card muted">{{ t("demand.none") }}</p>
    <template v-else>
      <p class="card-lead">{{ t("demand.lead", { amount: money(worth, campaign.currency) }) }}</p>
      <DataTable :label="t('demand.title')">
        <template #head>
          <th>{{ t(`${itemWordsOf(campaign)}.item`) }}</th>
          <th v-for="name in counts" :key="name" class="number">{{ t(`demand.${name}`) }}</th>
          <th class="number">{{ t("demand.worth") }}</th>
        </template>
        <tr v-for="row in wanted" :key="row.item">
          <td class="wraps">{{ itemNameIn(campaign, row.item) }}</td>
          <td v-for="name in counts" :key="name" class="number">{{ count(row[name]) }}</td>
          <td class="number">{{ money(row.worth, campaign.currency) }}</td>
        </tr>
      </DataTable>
    </template>
  </section>
</template>
