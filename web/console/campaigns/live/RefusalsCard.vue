<script setup lang="ts">
import { count } from "../../../shared/format.ts";
import { nameOf, t } from "../../messages/translate.ts";
import type { Summary } from "./activity.ts";

defineProps<{ summary: Summary }>();
</script>

<template>
  <section class="card" aria-labelledby="refusals-title">
    <h2 id="refusals-title">{{ t("live.byReason") }}</h2>
    <p v-if="summary.refused === 0" class="muted">{{ t("live.noRefusals") }}</p>
    <ul v-else>
      <li v-for="{ code, times } in summary.reasons" :key="code">
        <div class="row spread">
          <span>{{ nameOf("refusal", code) }}</span>
          <strong>{{ count(times) }}</strong>
        </div>
        <div class="bar" :style="{ width: `${(100 * times) / summary.refused}%` }" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 10px;
  margin: 0;
  padding: 0;
  list-style: none;
}

strong {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}

.bar {
  min-width: 3px;
  height: 6px;
  margin-top: 3px;
  border-radius: 3px;
  background: #d0675c;
}
</style>
