<script setup lang="ts">
import type { Campaign, Item } from "rushgate/client";
import { unitsOf } from "../../../../src/core/stock.ts";
import { shortageOf } from "../../catalogue/stock.ts";
import ItemPrice from "../../checkout/ItemPrice.vue";
import PriceTypeRows from "../../checkout/PriceTypeRows.vue";
import QuantityStepper from "../../checkout/QuantityStepper.vue";
import { quantityOf } from "../../checkout/selection.ts";
import { hasWaitlist } from "../../lists/stages.ts";
import PictureFrame from "../../ui/PictureFrame.vue";
import type { Booking } from "./booking.ts";
import ColourDot from "./ColourDot.vue";
import { say } from "./messages.ts";
import { describeTier } from "./wording.ts";

const props = defineProps<{
  campaign: Campaign;
  booking: Booking;
  colours: ReadonlyMap<string, string>;
}>();

const { draft, sale, roomIn, setLine } = props.booking;
const { items, lines, phase } = sale;

// A tier with no seat left to pick can still be waited for, by quantity.
const isCounted = ({ seated, available }: Item): boolean =>
  phase.value !== "ended" &&
  (!seated || draft.way === "best" || (available === 0 && hasWaitlist(props.campaign)));
</script>

<template>
  <section class="card">
    <div class="spread">
      <h2>{{ say("tier.title") }}</h2>
      <p v-if="campaign.perUserLimit" class="muted">
        {{ say("tier.limit", { n: campaign.perUserLimit }) }}
      </p>
    </div>
    <ul>
      <li v-for="tier in items" :key="tier.key" class="stack">
        <div class="spread">
          <ColourDot :colour="colours.get(tier.key)" />
          <PictureFrame v-if="tier.picture" :id="tier.picture" class="thumb" square />
          <div class="tier">
            <p>{{ tier.name }}</p>
            <p v-if="tier.description" class="muted typed">{{ tier.description }}</p>
            <p class="terms">
              <ItemPrice :item="tier" :campaign="campaign" />
              <span v-if="phase !== 'ended'" class="muted" :class="{ short: shortageOf(tier) }">{{
                describeTier(campaign, tier)
              }}</span>
              <span v-if="tier.perUserLimit" class="muted">
                {{ say("tier.limit", { n: tier.perUserLimit }) }}
              </span>
            </p>
          </div>
          <QuantityStepper
            v-if="isCounted(tier)"
            :name="tier.name"
            :quantity="unitsOf(lines, { item: tier.key })"
            :max="roomIn(tier.key)"
            @change="setLine({ item: tier.key, quantity: $event })"
          />
          <p v-else-if="quantityOf(lines, tier.key) > 0" class="muted short">
            {{ say("tier.chosen", { n: quantityOf(lines, tier.key) }) }}
          </p>
        </div>
        <PriceTypeRows
          :campaign="campaign"
          :item="tier"
          :lines="lines"
          :room="isCounted(tier) ? (priceType) => roomIn(tier.key, priceType) : undefined"
          @change="setLine"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  gap: 6px;
  padding: 9px 0;
  line-height: 1.35;
}

li + li {
  border-top: 1px solid var(--line);
}

li:last-child {
  padding-bottom: 0;
}

.thumb {
  flex: none;
  width: 48px;
  border-radius: 8px;
}

.tier {
  flex: 1;
}

.terms {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: baseline;
}

.short {
  font-weight: 600;
}
</style>
