<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";

const props = defineProps<{ campaign?: Campaign; prize?: string | null }>();

const description = computed<string | undefined>(
  () => props.campaign?.items.find(({ key }) => key === props.prize)?.description,
);
</script>

<template>
  <p v-if="description" class="typed">{{ description }}</p>
</template>
