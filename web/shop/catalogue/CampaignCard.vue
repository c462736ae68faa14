<script setup lang="ts">
import type { CampaignSummary } from "rushgate/client";
import { dateTime, money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import PriceNote from "../pricing/PriceNote.vue";
import { withFees } from "../pricing/prices.ts";
import PictureFrame from "../ui/PictureFrame.vue";
import { hasEnded } from "./hours.ts";
import PhaseLine from "./PhaseLine.vue";
import StockBar from "./StockBar.vue";
import { showsItems } from "./stock.ts";

defineProps<{
  campaign: CampaignSummary;
  to?: string;
  /** A line under the title, in place of the date. */
  lead?: string;
  priceLabel?: string;
  /** In place of the price and the stock, where nothing is sold. */
  highlight?: string;
}>();
</script>

<template>
  <RouterLink class="campaign" :to="to ?? `/campaigns/${campaign.id}`">
    <PictureFrame :id="campaign.pictures[0]" />
    <div class="body">
      <slot name="phase"><PhaseLine :campaign="campaign" :stock="campaign.stock" /></slot>
      <h2>{{ campaign.title }}</h2>
      <p v-if="lead" class="muted">{{ lead }}</p>
      <p v-else-if="campaign.rules.startsAt" class="muted">
        {{ dateTime(campaign.rules.startsAt, campaign.timeZone) }} <slot />
      </p>
      <strong v-if="highlight && !hasEnded(campaign)" class="highlight">{{ highlight }}</strong>
      <template v-else-if="!highlight && showsItems(campaign)">
        <p class="price">
          <span class="muted">{{ priceLabel ?? t("price.from") }}</span>
          <strong>{{ money(withFees(campaign, campaign.priceFrom), campaign.currency) }}</strong>
        </p>
        <PriceNote :terms="campaign" />
        <StockBar v-if="!hasEnded(campaign)" :stock="campaign.stock" />
      </template>
    </div>
  </RouterLink>
</template>

<style scoped>
.campaign {
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--paper);
}

.campaign:hover {
  box-shadow: 0 4px 18px rgb(0 0 0 / 8%);
}

.body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  padding: 14px 16px 16px;
}

h2 {
  font-size: 18px;
  line-height: 1.3;
}

.price {
  display: flex;
  gap: 6px;
  align-items: baseline;
  margin-top: auto;
}

.highlight {
  margin-top: auto;
  color: var(--brand);
  font-size: 18px;
}

.price strong {
  color: var(--brand);
  font-size: 22px;
  line-height: 1.2;
}
</style>
