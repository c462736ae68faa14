<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { nameOf, t } from "../messages/translate.ts";
import DataTable from "../ui/DataTable.vue";
import ProblemAlert from "../ui/ProblemAlert.vue";
import { causeOf } from "./causes.ts";

/** The server lists no more than this. */
const manyErrors = 1000;

defineProps<{ problem: Problem }>();
</script>

<template>
  <template v-if="problem.code === 'invalid_file' && problem.errors?.length">
    <ProblemAlert :problem="problem" :explanations="{ invalid_file: 'imports.badRows' }" />
    <DataTable :label="t('imports.cause')">
      <template #head>
        <th class="number">{{ t("imports.line") }}</th>
        <th>{{ t("imports.column") }}</th>
        <th>{{ t("imports.cause") }}</th>
      </template>
      <tr v-for="({ row, field, message }, index) in problem.errors" :key="index">
        <td class="number">{{ row }}</td>
        <td>{{ nameOf("column", field) }}</td>
        <td class="wraps">{{ causeOf(message) }}</td>
      </tr>
    </DataTable>
    <p v-if="problem.errors.length >= manyErrors" class="muted">{{ t("imports.maybeMore") }}</p>
  </template>
  <ProblemAlert v-else :problem="problem" :explanations="{ too_large: 'imports.tooLarge' }" />
</template>
