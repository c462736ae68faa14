<script setup lang="ts">
import type { Item } from "rushgate/client";
import { count, money } from "../../../shared/format.ts";
import { percentText } from "../../forms/percent.ts";
import { t } from "../../messages/translate.ts";

defineProps<{ item: Item; currency: string }>();
</script>

<template>
  <p v-for="{ key, name, price } in item.priceTypes" :key="key" class="muted">
    {{ t("log.detail", { name, value: money(price, currency) }) }}
  </p>
  <p v-if="item.taxRatePpm !== undefined" class="muted">
    {{ t("items.taxedAt", { percent: percentText(item.taxRatePpm) }) }}
  </p>
  <p v-if="item.unreleased" class="muted">
    {{ t("items.unreleased", { units: count(item.unreleased) }) }}
  </p>
  <p v-for="(value, name) in item.metadata" :key="name" class="muted">
    {{ t("log.detail", { name, value: `${value}` }) }}
  </p>
</template>
