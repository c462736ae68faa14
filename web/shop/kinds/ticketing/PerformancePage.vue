<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { money } from "../../../shared/format.ts";
import { tierColours } from "../../../shared/seat-map/tier-colours.ts";
import { useTitle } from "../../app/title.ts";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import PictureGallery from "../../catalogue/PictureGallery.vue";
import RoundStrip from "../../catalogue/RoundStrip.vue";
import { sumStock } from "../../catalogue/stock.ts";
import ChangeNotice from "../../checkout/ChangeNotice.vue";
import CheckoutButton from "../../checkout/CheckoutButton.vue";
import SaleTerms from "../../checkout/SaleTerms.vue";
import CodeField from "../../codes/CodeField.vue";
import ListPanels from "../../lists/ListPanels.vue";
import { isBeforeDraw } from "../../lists/stages.ts";
import WaitButton from "../../lists/WaitButton.vue";
import { t } from "../../messages/translate.ts";
import PriceNote from "../../pricing/PriceNote.vue";
import ActionBar from "../../ui/ActionBar.vue";
import BackLink from "../../ui/BackLink.vue";
import FieldGroup from "../../ui/FieldGroup.vue";
import BookingNotice from "./BookingNotice.vue";
import { useBooking } from "./booking.ts";
import ChosenSeats from "./ChosenSeats.vue";
import { say } from "./messages.ts";
import SeatChooser from "./SeatChooser.vue";
import TierList from "./TierList.vue";
import WhenAndWhere from "./WhenAndWhere.vue";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => props.campaign.title);

const booking = useBooking(() => props.campaign);
const { sale, draft } = booking;
const { items, lines, cost, phase } = sale;

const colours = computed<ReadonlyMap<string, string>>(() =>
  tierColours(props.campaign.items.filter(({ seated }) => seated)),
);
const showsSeats = computed<boolean>(
  () =>
    !!props.campaign.layoutId &&
    colours.value.size > 0 &&
    sale.phase.value !== "ended" &&
    !isBeforeDraw(props.campaign),
);
</script>

<template>
  <div class="stack">
    <BackLink v-if="campaign.showId" :to="`/shows/${campaign.showId}`">
      {{ say("show.allNights") }}
    </BackLink>
    <BackLink v-else to="/">{{ t("nav.allSales") }}</BackLink>
    <section class="card stack heading">
      <PhaseLine :campaign="campaign" :stock="sumStock(items)" />
      <h1>{{ campaign.title }}</h1>
      <WhenAndWhere :campaign="campaign" />
      <p v-if="campaign.rules.namedTickets" class="muted">{{ say("show.namedRule") }}</p>
      <PriceNote :terms="campaign" />
      <RoundStrip v-if="campaign.rounds.length > 0 && phase !== 'ended'" :campaign="campaign" />
    </section>
    <ListPanels :campaign="campaign" />
    <FieldGroup v-if="phase !== 'ended'" :locked="sale.isLocked.value">
      <CodeField :campaign="campaign" :lines="lines" />
    </FieldGroup>
    <div class="stack two-columns">
      <SeatChooser
        v-if="showsSeats"
        :inert="sale.isLocked.value"
        :campaign="campaign"
        :booking="booking"
        :colours="colours"
      />
      <PictureGallery v-else :pictures="campaign.pictures" :title="campaign.title" />
      <div class="stack tall">
        <FieldGroup :locked="sale.isLocked.value">
          <ChosenSeats
            v-if="draft.way !== 'best' && draft.seats.length > 0"
            :campaign="campaign"
            :seats="draft.seats"
            :colours="colours"
            @remove="booking.toggle"
            @price="booking.setPriceType"
          />
          <TierList :campaign="campaign" :booking="booking" :colours="colours" />
        </FieldGroup>
        <ActionBar :total="money(cost.amount, campaign.currency)">
          <template #notice>
            <ChangeNotice :sale="sale" />
            <BookingNotice :booking="booking" />
            <WaitButton v-if="lines.length > 1" :sale="sale" />
          </template>
          <CheckoutButton :sale="sale" :when-empty="say('choice.none')" />
        </ActionBar>
      </div>
      <div class="stack">
        <PictureGallery
          v-if="showsSeats && campaign.pictures.length > 0"
          :pictures="campaign.pictures"
          :title="campaign.title"
        />
        <SaleTerms :campaign="campaign" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.heading {
  gap: 6px;
}

h1 {
  font-size: clamp(20px, 3vw, 26px);
}

@media (min-width: 760px) {
  .two-columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
}
</style>
