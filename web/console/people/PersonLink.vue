<script setup lang="ts">
import { computed } from "vue";
import { RouterLink } from "vue-router";
import { t } from "../messages/translate.ts";
import { personLabel, personOf } from "./directory.ts";

/** How every page shows a person. `name` is one that came with the record. */
const props = defineProps<{ userId: string; name?: string | null; isPlain?: boolean }>();
const status = computed(() => personOf(props.userId)?.status ?? "known");
</script>

<template>
  <span v-if="isPlain">{{ personLabel(userId, name) }}</span>
  <RouterLink v-else :to="{ name: 'people', query: { q: userId } }">{{
    personLabel(userId, name)
  }}</RouterLink>
  <span v-if="status !== 'known'" class="status" :class="status">{{
    t(`people.status.${status}`)
  }}</span>
</template>

<style scoped>
.status {
  display: block;
  font-size: 13px;
  color: var(--el-text-color-secondary);
}

.unknown {
  color: var(--el-color-warning);
}
</style>
