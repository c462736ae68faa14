<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { hallOf } from "../../../../shared/seat-map/hall.ts";
import type { Layout, Seat } from "../../../../shared/seat-map/seats.ts";
import SelectField from "../../../forms/SelectField.vue";
import TextField from "../../../forms/TextField.vue";
import { t } from "../../../messages/translate.ts";
import { numbersIn } from "./selection.ts";

/** Selects without the map, as a keyboard must. `select` answers whether any could be. */
const props = defineProps<{ layout: Layout; select: (seats: Seat[]) => boolean }>();

const sections = computed(() => hallOf(props.layout).sections);
const section = ref(sections.value[0]?.name ?? "");
const row = ref("");
const numbers = ref("");
const error = ref<string>();

const option = (name: string): { value: string; label: string } => ({ value: name, label: name });
const rows = computed(() => [
  { value: "", label: t("seats.allRows") },
  ...Array.from(
    sections.value.find(({ name }) => name === section.value)?.rows.keys() ?? [],
    option,
  ),
]);
watch(section, () => {
  row.value = "";
});

function pick(): void {
  const isNamed = numbersIn(numbers.value);
  const seats = props.layout.seats.filter(
    (seat) =>
      seat.section === section.value &&
      (row.value === "" || seat.row === row.value) &&
      isNamed?.(seat.number),
  );
  error.value = props.select(seats)
    ? undefined
    : t(isNamed ? "seats.noMatch" : "seats.numbersHint");
}
</script>

<template>
  <el-form class="card" label-position="top" @submit.prevent="pick">
    <h2>{{ t("seats.byName") }}</h2>
    <div class="fields">
      <SelectField
        v-model="section"
        :label="t('seats.section')"
        :options="sections.map(({ name }) => option(name))"
        filterable
      />
      <SelectField v-model="row" :label="t('seats.row')" :options="rows" filterable />
      <TextField
        v-model="numbers"
        :label="t('seats.numbers')"
        :hint="t('seats.numbersHint')"
        :error="error"
      />
    </div>
    <el-button native-type="submit">{{ t("seats.select") }}</el-button>
  </el-form>
</template>
