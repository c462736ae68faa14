<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import type { Component } from "vue";
import { useTitle } from "../app/title.ts";
import SalePage from "../sale/SalePage.vue";

const props = defineProps<{ campaign: Campaign }>();

// A new kind of campaign fails the type check until it has a page here.
const pages: Record<Campaign["kind"], Component> = { sale: SalePage };

useTitle(() => props.campaign.title);
</script>

<template>
  <component :is="pages[campaign.kind]" :campaign="campaign" />
</template>
