<script setup lang="ts">
import { computed } from "vue";
import { count, dateTime, money } from "../../shared/format.ts";
import { nameOf, t } from "../messages/translate.ts";
import PersonLink from "../people/PersonLink.vue";
import DataTable from "../ui/DataTable.vue";
import { encodingName } from "./encodings.ts";
import type { Imported } from "./send-file.ts";

const props = defineProps<{ preview: Imported; currency: string; timeZone: string }>();

const rows = computed(() => (props.preview.rows ?? []) as Record<string, string | number>[]);
const columns = computed(() =>
  [...new Set(rows.value.flatMap(Object.keys))].filter((name) => name !== "line"),
);
const unknownRows = computed(() => {
  const lines = props.preview.unknownPeople ?? [];
  const [shown, more] = [lines.slice(0, 20).join(", "), lines.length - 20];
  return more > 0 ? t("people.andMore", { shown, more: count(more) }) : shown;
});

function show(name: string, value?: string | number): string {
  if (typeof value === "number" && /At$|Until$|^deadline$/.test(name))
    return dateTime(value, props.timeZone);
  const isMoney = typeof value === "number" && /price$|^amountOff$/i.test(name);
  return isMoney ? money(value, props.currency) : String(value ?? "");
}
</script>

<template>
  <div role="status">
    <p><strong>{{ t("imports.ready", { rows: count(preview.imported) }) }}</strong></p>
    <p v-if="rows.length < preview.imported" class="muted">
      {{ t("imports.firstRows", { rows: count(rows.length) }) }}
    </p>
    <p v-if="preview.encoding" class="muted">
      {{ t("imports.readAs", { encoding: encodingName(preview.encoding) }) }}
    </p>
    <p v-if="preview.ignoredHeaders.length > 0" class="ignored">
      {{ t("imports.ignored", { headers: preview.ignoredHeaders.join(", ") }) }}
    </p>
    <p v-if="preview.unknownPeople?.length" class="ignored">
      {{ t("people.unknownRows", { rows: unknownRows }) }}
    </p>
  </div>
  <DataTable :label="t('imports.asRead')">
    <template #head>
      <th class="number">{{ t("imports.line") }}</th>
      <th v-for="name in columns" :key="name">{{ nameOf("column", name) }}</th>
    </template>
    <tr v-for="row in rows" :key="row.line">
      <td class="number muted">{{ row.line }}</td>
      <td v-for="name in columns" :key="name">
        <PersonLink v-if="name === 'userId'" :user-id="String(row[name])" is-plain />
        <template v-else>{{ show(name, row[name]) }}</template>
      </td>
    </tr>
  </DataTable>
</template>

<style scoped>
.ignored {
  color: var(--el-color-warning);
}
</style>
