<script setup lang="ts">
import { computed } from "vue";
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { labelOf, type Person } from "./directory.ts";
import type { NamedPeople } from "./use-named-people.ts";

/** Goes under the field in which an operator names people. */
const { named } = defineProps<{ named: NamedPeople }>();

const maxShown = 10;
const groups = computed(() =>
  (["known", "not_signed_in", "unknown"] as const)
    .map((status) => ({
      status,
      people: named.found?.filter((one) => one.status === status) ?? [],
    }))
    .filter(({ people }) => people.length > 0),
);

function listOf(people: readonly Person[]): string {
  const shown = people.slice(0, maxShown).map(labelOf).join(", ");
  const more = people.length - maxShown;
  return more > 0 ? t("people.andMore", { shown, more: count(more) }) : shown;
}
</script>

<template>
  <div class="found" aria-live="polite">
    <p v-for="{ status, people } in groups" :key="status" class="typed" :class="status">
      {{ t(`people.found.${status}`, { people: listOf(people) }) }}
    </p>
    <el-checkbox v-if="groups.at(-1)?.status === 'unknown'" v-model="named.acceptsUnknown">{{
      t("people.useAnyway")
    }}</el-checkbox>
  </div>
</template>

<style scoped>
/* Room for one answer, so that the buttons do not move as it arrives. */
.found {
  min-height: 56px;
  margin: -12px 0 4px;
}

.unknown {
  color: var(--el-color-warning);
}
</style>
