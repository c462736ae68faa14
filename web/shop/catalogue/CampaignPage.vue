<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { kinds } from "./kinds.ts";

defineProps<{ campaign: Campaign; part: "page" | "checkout" }>();
</script>

<template>
  <component :is="kinds[campaign.kind][part]" :campaign="campaign" />
</template>
