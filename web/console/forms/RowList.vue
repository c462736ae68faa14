<script setup lang="ts" generic="Row">
import { Plus } from "@element-plus/icons-vue";
import { inject } from "vue";
import { t } from "../messages/translate.ts";
import type { FieldErrors } from "./field-reader.ts";
import GroupError from "./GroupError.vue";
import { forgetErrors, submissionKey } from "./use-submit.ts";

/** A list in a form. `field` is the API's name for it, and each row is given its own `path`. */
const props = defineProps<{
  field: string;
  errors: FieldErrors;
  words: "fees" | "regions" | "rounds" | "priceTypes" | "options";
  max: number;
  blank: () => Row;
  /** Rows can be neither added nor removed. */
  isFixed?: boolean;
}>();
const rows = defineModel<Row[]>({ required: true });
defineSlots<{ default(props: { row: Row; path: string }): unknown }>();
const submission = inject(submissionKey);

function add(): void {
  rows.value = [...rows.value, props.blank()];
}

function remove(index: number, click: MouseEvent): void {
  // The next row moves under the pointer, and a second click would remove that too.
  if (click.detail > 1) return;
  rows.value = rows.value.filter((_, at) => at !== index);
  if (submission) forgetErrors(submission);
}
</script>

<template>
  <div class="rows">
    <fieldset v-for="(row, index) in rows" :key="index">
      <legend>{{ t(`${words}.numbered`, { n: index + 1 }) }}</legend>
      <slot :row="row" :path="`${field}[${index}]`" />
      <GroupError :errors="errors" :field="`${field}[${index}]`" />
      <el-button v-if="!isFixed" link type="danger" @click="remove(index, $event)">{{
        t("general.remove")
      }}</el-button>
    </fieldset>
    <GroupError :errors="errors" :field="field" />
    <div v-if="!isFixed && rows.length < max">
      <el-button :icon="Plus" @click="add">{{ t(`${words}.add`) }}</el-button>
    </div>
  </div>
</template>

<style scoped>
.rows {
  display: grid;
  gap: 12px;
}

.rows:not(:last-child) {
  margin-bottom: 18px;
}

fieldset {
  min-width: 0;
  margin: 0;
  padding: 8px 14px 12px;
  border: 1px solid var(--line);
  border-radius: 8px;
}

legend {
  padding: 0 6px;
  font-weight: 600;
}
</style>
