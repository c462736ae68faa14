<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";
import { exactTime } from "../../ui/times.ts";

type Grant = Answer<"grantChances">;

/** The slot fills the first column, under `heading`. */
defineProps<{ grants: readonly Grant[]; heading: string; timeZone?: string }>();
defineSlots<{ default(props: { row: Grant }): unknown }>();
</script>

<template>
  <DataTable :label="t('chances.grants')">
    <template #head>
      <th>{{ heading }}</th>
      <th class="number">{{ t("tab.chances") }}</th>
      <th>{{ t("detail.reason") }}</th>
      <th>{{ t("detail.reference") }}</th>
    </template>
    <tr v-for="(row, index) in grants" :key="index">
      <td class="wraps">
        <slot :row="row" />
        <p class="muted">{{ exactTime(row.at, timeZone) }}</p>
      </td>
      <td class="number">
        <p>{{ ["−", "", "+"][Math.sign(row.applied) + 1] }}{{ count(Math.abs(row.applied)) }}</p>
        <p v-if="row.applied !== row.chances" class="muted">
          {{ t("chances.asked", { chances: count(-row.chances) }) }}
        </p>
      </td>
      <td class="wraps">{{ row.reason }}</td>
      <td class="wraps"><code>{{ row.reference }}</code></td>
    </tr>
  </DataTable>
</template>
