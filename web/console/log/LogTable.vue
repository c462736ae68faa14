<script setup lang="ts">
import { RouterLink } from "vue-router";
import type { Pages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { actionOf, actorOf, detailsOf, type LogEntry, pageOf } from "./entries.ts";
import { useNames } from "./use-names.ts";

const { currency } = defineProps<{
  pages: Pages<LogEntry>;
  label: string;
  currency?: string;
  hasLinks?: boolean;
}>();
const { itemName, campaignTitle, currencyOf } = useNames();

function linesOf(entry: LogEntry): string[] {
  return detailsOf(
    entry,
    (key, priceType) => itemName(entry, key, priceType),
    () => currency ?? currencyOf(entry),
  );
}
</script>

<template>
  <PagedTable :pages="pages" :label="label" :empty="t('log.none')">
    <template #head>
      <th>{{ t("log.action") }}</th>
      <th>{{ t("general.time") }}</th>
      <th>{{ t("log.who") }}</th>
      <th>{{ t("log.details") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <p>{{ actionOf(row) }}</p>
        <RouterLink v-if="hasLinks && pageOf(row)" :to="pageOf(row) ?? ''">
          <span v-if="campaignTitle(row)" class="typed">{{ campaignTitle(row) }}</span>
          <code v-else>{{ row.target }}</code>
        </RouterLink>
      </td>
      <td>{{ exactTime(row.at) }}</td>
      <td class="wraps">
        <p>{{ actorOf(row) }}</p>
        <p v-if="row.actor.kind !== 'operator'" class="muted">
          {{ t(`log.actor.${row.actor.kind}`) }}
        </p>
      </td>
      <td class="wraps muted">
        <p v-for="line in linesOf(row)" :key="line">
          {{ line }}
        </p>
      </td>
    </template>
  </PagedTable>
</template>
