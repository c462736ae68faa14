<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { isSameLine } from "../../../../src/core/stock.ts";
import { useTitle } from "../../app/title.ts";
import AddressFields from "../../checkout/AddressFields.vue";
import { toAddress } from "../../checkout/address.ts";
import CheckoutParts from "../../checkout/CheckoutParts.vue";
import { t } from "../../messages/translate.ts";
import { price } from "../../messages/wording.ts";
import { nameOfLine } from "../../pricing/wording.ts";
import ActionButton from "../../ui/ActionButton.vue";
import EmptyState from "../../ui/EmptyState.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import BookingNotice from "./BookingNotice.vue";
import { useBooking } from "./booking.ts";
import HolderFields from "./HolderFields.vue";
import { areComplete, faultsOf, holdersOf, type RefusedDocument } from "./holders.ts";
import { say } from "./messages.ts";
import type { Holder } from "./ticket-draft.ts";
import WhenAndWhere from "./WhenAndWhere.vue";
import { seatName } from "./wording.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => t("checkout.title"));

const booking = useBooking(() => props.campaign);
const { sale, draft, places } = booking;
const { purchase, phase, lines, list } = sale;
const form = useTemplateRef<HTMLFormElement>("form");
const hasTried = ref(false);
const refused = ref<RefusedDocument>();

const holders = computed<Holder[] | undefined>(() =>
  props.campaign.rules.namedTickets ? holdersOf(draft, places.value) : undefined,
);
const faults = computed(() => faultsOf(holders.value ?? [], refused.value));
const maySplit = computed<boolean>(() => draft.way === "best" && draft.allowSplit);
const asksAboutSplit = computed<boolean>(
  () =>
    !!list.value &&
    places.value.length > 1 &&
    props.campaign.items.some(({ key, seated }) => seated && key === lines.value[0]?.item),
);
const tickets = computed(() =>
  places.value.map((place) => {
    const { key, item, seat } = place;
    const line = lines.value.find((one) => isSameLine(one, place));
    const tier = props.campaign.items.find((one) => one.key === item);
    const unchosen = say(tier?.seated ? "seat.best" : "tier.standing");
    return {
      key,
      tier: line && nameOfLine(line),
      unitPrice: line?.unitPrice ?? 0,
      where: seat ? seatName(seat) : unchosen,
    };
  }),
);

async function showFault(): Promise<void> {
  hasTried.value = true;
  await nextTick();
  form.value?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
}

const lacksAddress = computed<boolean>(
  () => !!props.campaign.shipping && !toAddress(draft.address, props.campaign.shipping),
);
const isComplete = (): boolean => areComplete(holders.value ?? []) && !lacksAddress.value;

function order(): Promise<void> {
  return isComplete() ? sale.order() : showFault();
}

watch(purchase.isHeldBack, (isHeldBack) => isHeldBack && !isComplete() && showFault());
watch(purchase.refusal, (refusal) => {
  const holder = holders.value?.[refusal?.holder ?? -1];
  refused.value = refusal && holder && { document: holder.document, order: refusal.order };
  if (holder) void showFault();
});

function orderApart(): Promise<void> {
  draft.allowSplit = true;
  return order();
}
</script>

<template>
  <div v-if="places.length === 0" class="stack narrow">
    <div role="status"><BookingNotice :booking="booking" /></div>
    <EmptyState icon="coupon-o" heading="h1" :title="t('checkout.empty')">
      <RouterLink class="link" :to="`/campaigns/${campaign.id}`">{{
        say("choice.again")
      }}</RouterLink>
    </EmptyState>
  </div>
  <form v-else ref="form" class="stack narrow" novalidate @submit.prevent>
    <CheckoutParts
      :campaign="campaign"
      :sale="sale"
      :choice-title="say('choice.yours')"
      @order="order"
    >
      <template #choice>
        <WhenAndWhere :campaign="campaign" />
        <ul class="stack tickets">
          <li v-for="{ key, tier, unitPrice, where } in tickets" :key="key" class="spread">
            <div>
              <p>{{ where }}</p>
              <p class="muted">{{ tier }}</p>
            </div>
            <strong>{{ price(unitPrice, campaign.currency) }}</strong>
          </li>
        </ul>
        <label v-if="asksAboutSplit" class="spread">
          {{ say("choice.acceptSplit") }}
          <input
            v-model="draft.allowSplit"
            class="split"
            type="checkbox"
            :disabled="purchase.isOnItsWay.value"
          >
        </label>
        <p v-else-if="maySplit" class="muted">{{ say("choice.maySplit") }}</p>
      </template>

      <section v-if="holders" class="card stack">
        <h2>{{ say("holder.title") }}</h2>
        <p class="muted">{{ say("holder.text") }}</p>
        <HolderFields
          v-for="({ key, tier, where }, at) in tickets"
          :key="key"
          :model-value="holders[at] as Holder"
          :place="`${at + 1}. ${places[at]?.seat ? where : tier}`"
          :faults="hasTried ? faults[at] : undefined"
          @update:model-value="draft.holders[key] = $event"
        />
      </section>

      <section v-if="campaign.shipping" class="card stack">
        <h2>{{ t("address.title") }}</h2>
        <AddressFields
          v-model="draft.address"
          :shows-errors="hasTried"
          :shipping="campaign.shipping"
        />
      </section>

      <template #notice>
        <NoticeBox v-if="phase === 'upcoming' && holders && !areComplete(holders)" tone="wait">
          {{ say("holder.missing") }}
        </NoticeBox>
        <NoticeBox v-else-if="phase === 'upcoming' && lacksAddress" tone="wait">
          {{ t("checkout.addressMissing") }}
        </NoticeBox>
        <BookingNotice v-else :booking="booking" />
        <ActionButton
          v-if="purchase.refusal.value?.code === 'no_adjacent_seats'"
          block
          :blocked="purchase.coolDownSeconds.value > 0"
          @press="orderApart"
        >
          {{ say("choice.split") }}
        </ActionButton>
      </template>
    </CheckoutParts>
  </form>
</template>

<style scoped>
.split {
  flex: none;
  width: 24px;
  height: 24px;
}

.tickets {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

strong {
  flex: none;
}
</style>
