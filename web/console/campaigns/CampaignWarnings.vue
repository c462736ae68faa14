<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed } from "vue";
import { count, money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { nameOf, t } from "../messages/translate.ts";
import { type FullCampaign, itemNameIn } from "./campaign.ts";

type Warning = Answer<"getCampaignWarnings">["warnings"][number];

const props = defineProps<{ campaign: FullCampaign }>();
const maxShown = 5;

const load = useLoad(
  () => api.get("/v1/admin/campaigns/{id}/warnings", { path: { id: props.campaign.id } }),
  {
    // Stock changes all the time, and no warning depends on it.
    key() {
      const { items, ...terms } = props.campaign;
      return [terms, items.map(({ total, available, held, sold, ...offer }) => offer)];
    },
  },
);
const warnings = computed<Warning[]>(() => load.data?.warnings ?? []);

function wordingOf({ code, item = "", provider = "", amount = 0 }: Warning): string {
  const { currency } = props.campaign;
  return t(`warning.${code}`, {
    item: itemNameIn(props.campaign, item),
    provider: nameOf("provider", provider),
    amount: money(amount, currency),
    currency,
  });
}
</script>

<template>
  <section v-if="warnings.length > 0" class="warnings" :aria-label="t('warnings.title')">
    <strong>{{
      t(campaign.status === "draft" ? "warnings.beforePublishing" : "warnings.title")
    }}</strong>
    <ul>
      <li v-for="(warning, index) in warnings.slice(0, maxShown)" :key="index" class="typed">
        {{ wordingOf(warning) }}
      </li>
    </ul>
    <p v-if="warnings.length > maxShown">
      {{ t("warnings.more", { count: count(warnings.length - maxShown) }) }}
    </p>
  </section>
</template>

<style scoped>
.warnings {
  box-sizing: border-box;
  display: grid;
  gap: 6px;
  padding: 12px 16px;
  border: 1px solid var(--el-color-warning);
  border-radius: 8px;
  background: var(--el-color-warning-light-9);
}

ul {
  margin: 0;
  padding-left: 20px;
}
</style>
