<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { t } from "../../messages/translate.ts";

defineProps<{ odds: Answer<"getOddsInFull"> }>();
</script>

<template>
  <section class="card" aria-labelledby="proof-title">
    <h2 id="proof-title">{{ t("proof.title") }}</h2>
    <div class="stack">
      <p class="muted">{{ t("proof.lead") }}</p>
      <dl class="facts">
        <template v-for="name in ['commitment', 'seed'] as const" :key="name">
          <dt>{{ t(`proof.${name}`) }}</dt>
          <dd>
            <code v-if="odds[name]" class="typed">{{ odds[name] }}</code>
            <template v-else>{{ t(`proof.${name}Later`) }}</template>
          </dd>
        </template>
        <template v-if="odds.seed">
          <dt>{{ t("proof.check") }}</dt>
          <dd>
            <code class="typed">{{
              `rushgate verify-draw ${odds.campaignId} --commitment ${odds.commitment}`
            }}</code>
          </dd>
        </template>
      </dl>
    </div>
  </section>
</template>

<style scoped>
code {
  user-select: all;
}
</style>
