<script setup lang="ts">
import { type Occasion, startOf } from "./wording.ts";

defineProps<{ campaign: Occasion }>();
</script>

<template>
  <div class="facts">
    <p v-if="campaign.rules.startsAt">
      <VanIcon name="calendar-o" aria-hidden="true" />
      <time :datetime="campaign.rules.startsAt">{{ startOf(campaign) }}</time>
    </p>
    <p v-if="campaign.rules.venue">
      <VanIcon name="location-o" aria-hidden="true" />
      {{ campaign.rules.venue }}
    </p>
  </div>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 20px;
  font-size: 14px;
}

p {
  display: flex;
  gap: 6px;
  align-items: baseline;
}
</style>
