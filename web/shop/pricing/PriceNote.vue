<script setup lang="ts">
import type { Terms } from "./prices.ts";
import { priceNote } from "./wording.ts";

defineProps<{ terms: Terms }>();
</script>

<template>
  <p v-if="priceNote(terms)" class="muted">{{ priceNote(terms) }}</p>
</template>
