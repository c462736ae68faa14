<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { count, money } from "../../../../shared/format.ts";
import KindIcon from "../../../../shared/seat-map/KindIcon.vue";
import { inks } from "../../../../shared/seat-map/scene.ts";
import type { SeatKind } from "../../../../shared/seat-map/seats.ts";
import { t } from "../../../messages/translate.ts";

defineProps<{
  campaign: Campaign;
  colours: ReadonlyMap<string, string>;
  blocked?: number;
  kinds: readonly SeatKind[];
}>();
</script>

<template>
  <ul class="row">
    <li v-for="tier in campaign.items.filter(({ seated }) => seated)" :key="tier.key">
      <i :style="{ background: colours.get(tier.key) }" />
      {{ tier.name }} · {{ money(tier.price, campaign.currency) }} ·
      {{ t("seats.free", { seats: count(tier.available) }) }}
    </li>
    <li><i :style="{ background: inks.taken }" /> {{ t("seats.taken") }}</li>
    <li v-if="blocked !== undefined">
      <i class="blocked" /> {{ t("seats.blocked") }} · {{ count(blocked) }}
    </li>
    <li v-for="kind in kinds" :key="kind"><KindIcon :kind="kind" /> {{ t(`seatKind.${kind}`) }}</li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  column-gap: 20px;
  list-style: none;
}

i {
  display: inline-block;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  vertical-align: -1px;
}

.blocked {
  background: #8d8882;
}
</style>
