<script setup lang="ts">
import GroupError from "../../forms/GroupError.vue";
import RowList from "../../forms/RowList.vue";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import { t } from "../../messages/translate.ts";
import type { RoundForm } from "./rounds.ts";
import type { SectionProps, SellingForm } from "./section.ts";

const { items } = defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });

/** Rounds tend to be alike, so a new one releases what the last does. */
function blankRound(): RoundForm {
  return { opensAt: "", closesAt: "", release: { ...form.value.rounds.at(-1)?.release } };
}

function unitsIn({ release }: RoundForm, key: string): string {
  return Object.hasOwn(release, key) ? (release[key] as string) : "";
}

/** Empty unless the items all have the same. */
function unitsOfEach(round: RoundForm): string {
  const [first = "", ...others] = new Set(items.map(({ key }) => unitsIn(round, key)));
  return others.length === 0 ? first : "";
}

function release(round: RoundForm, some: SectionProps["items"], units: string): void {
  round.release = { ...round.release, ...Object.fromEntries(some.map(({ key }) => [key, units])) };
}
</script>

<template>
  <section class="card">
    <h2>{{ t("rounds.title") }}</h2>
    <p class="card-lead">{{ t("rounds.lead", { zone: form.timeZone }) }}</p>
    <RowList
      v-slot="{ row, path }"
      v-model="form.rounds"
      field="rounds"
      words="rounds"
      :errors="errors"
      :max="100"
      :blank="blankRound"
    >
      <div class="fields">
        <TimeField
          v-for="name in ['opensAt', 'closesAt'] as const"
          :key="name"
          v-model="row[name]"
          :label="t(`rounds.${name}`)"
          :time-zone="form.timeZone"
          :error="errors[`${path}.${name}`]"
        />
      </div>
      <div class="fields short">
        <TextField
          v-if="items.length > 1"
          :model-value="unitsOfEach(row)"
          :label="t('rounds.unitsOfEach')"
          inputmode="numeric"
          @update:model-value="release(row, items, $event)"
        />
        <TextField
          v-for="(item, index) in items"
          :key="index"
          :model-value="unitsIn(row, item.key)"
          :label="t('rounds.unitsOf', { name: item.name || item.key })"
          :error="errors[`${path}.release.${item.key}`]"
          inputmode="numeric"
          @update:model-value="release(row, [item], $event)"
        />
      </div>
      <GroupError :errors="errors" :field="`${path}.release`" />
    </RowList>
  </section>
</template>
