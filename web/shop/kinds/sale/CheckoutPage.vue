<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, useTemplateRef, watch } from "vue";
import { useTitle } from "../../app/title.ts";
import AddressFields from "../../checkout/AddressFields.vue";
import { isDelivered, toAddress } from "../../checkout/address.ts";
import { useAddressCheck } from "../../checkout/address-check.ts";
import CheckoutParts from "../../checkout/CheckoutParts.vue";
import { choiceIn } from "../../checkout/choice.ts";
import { needsAddress as isAddressNeeded, useDraft } from "../../checkout/draft.ts";
import SaleNotice from "../../checkout/SaleNotice.vue";
import { useSaleState } from "../../checkout/sale-state.ts";
import { t } from "../../messages/translate.ts";
import EmptyState from "../../ui/EmptyState.vue";
import LineList from "../../ui/LineList.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import TextField from "../../ui/TextField.vue";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => t("checkout.title"));

const draft = useDraft(props.campaign);
const sale = useSaleState(
  () => props.campaign,
  choiceIn(draft, () => props.campaign),
);
const { purchase, phase, lines } = sale;
const { showsErrors, check } = useAddressCheck(useTemplateRef<HTMLFormElement>("form"));

const needsAddress = computed<boolean>(() => isAddressNeeded(props.campaign, draft));

const isComplete = (): boolean =>
  !needsAddress.value || check(draft.address, props.campaign.shipping) !== undefined;

// Only the button orders. The form never submits, or a keyboard's Go would send half an address.
async function order(): Promise<void> {
  if (isComplete()) await sale.order();
}

watch(purchase.isHeldBack, (isHeldBack) => isHeldBack && isComplete());
</script>

<template>
  <EmptyState v-if="lines.length === 0" icon="cart-o" heading="h1" :title="t('checkout.empty')">
    <RouterLink class="link" :to="`/campaigns/${campaign.id}`">{{ t("order.again") }}</RouterLink>
  </EmptyState>
  <form v-else ref="form" class="stack narrow" novalidate @submit.prevent>
    <CheckoutParts
      :campaign="campaign"
      :sale="sale"
      :choice-title="t('checkout.items')"
      @order="order"
    >
      <template #choice>
        <LineList :lines="lines" :items="campaign.items" :currency="campaign.currency" />
      </template>

      <section class="card stack">
        <h2 v-if="isDelivered(campaign)">{{ t("address.title") }}</h2>
        <label v-else class="spread toggle">
          {{ t("address.add") }}
          <input v-model="draft.wantsDelivery" type="checkbox">
        </label>
        <AddressFields
          v-if="needsAddress"
          v-model="draft.address"
          :shows-errors="showsErrors"
          :shipping="campaign.shipping"
        />
      </section>

      <div class="card">
        <TextField v-model="draft.note" :label="t('checkout.note')" :rows="2" maxlength="500" />
      </div>

      <template #notice>
        <NoticeBox
          v-if="
            phase === 'upcoming' && needsAddress && !toAddress(draft.address, campaign.shipping)
          "
          tone="wait"
        >
          {{ t("checkout.addressMissing") }}
        </NoticeBox>
        <SaleNotice v-else :sale="sale" />
      </template>
    </CheckoutParts>
  </form>
</template>

<style scoped>
.toggle {
  font-weight: 600;
  cursor: pointer;
}

.toggle input {
  width: 20px;
  height: 20px;
  margin: 2px;
}
</style>
