<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import NotFoundPage from "../app/NotFoundPage.vue";
import { kinds } from "./kinds.ts";

defineProps<{ campaign: Campaign; part: "page" | "checkout" | "rules" }>();
</script>

<template>
  <component :is="kinds[campaign.kind][part] ?? NotFoundPage" :campaign="campaign" />
</template>
