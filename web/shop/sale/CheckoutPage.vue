<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, useTemplateRef } from "vue";
import { money } from "../../shared/format.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import { duration } from "../messages/wording.ts";
import ActionBar from "../ui/ActionBar.vue";
import BackLink from "../ui/BackLink.vue";
import EmptyState from "../ui/EmptyState.vue";
import LineList from "../ui/LineList.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import TextField from "../ui/TextField.vue";
import AddressFields from "./AddressFields.vue";
import { toAddress } from "./address.ts";
import { useAddressCheck } from "./address-check.ts";
import { useDraft } from "./draft.ts";
import PlaceOrderButton from "./PlaceOrderButton.vue";
import SaleNotice from "./SaleNotice.vue";
import { useSaleState } from "./sale-state.ts";
import { totalOf } from "./selection.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => t("checkout.title"));

const draft = useDraft(props.campaign);
const sale = useSaleState(
  () => props.campaign,
  () => draft.lines,
);
const { purchase, phase, lines } = sale;
const { showsErrors, check } = useAddressCheck(useTemplateRef<HTMLFormElement>("form"));

const salePath = `/campaigns/${props.campaign.id}`;
const total = computed<number>(() => totalOf(lines.value));
const needsAddress = computed<boolean>(
  () => props.campaign.rules.requiresAddress === true || draft.wantsDelivery,
);

// Only the button orders. The form never submits, or a keyboard's Go would send half an address.
async function order(): Promise<void> {
  const address = needsAddress.value ? check(draft.address) : undefined;
  if (needsAddress.value && !address) return;
  await purchase.place({
    lines: lines.value.map(({ item, quantity }) => ({ item, quantity })),
    expectedAmount: total.value,
    address,
    note: draft.note.trim() || undefined,
  });
}
</script>

<template>
  <EmptyState v-if="lines.length === 0" icon="cart-o" heading="h1" :title="t('checkout.empty')">
    <RouterLink class="link" :to="salePath">{{ t("order.again") }}</RouterLink>
  </EmptyState>
  <form v-else ref="form" class="stack narrow" novalidate @submit.prevent>
    <BackLink :to="salePath">{{ campaign.title }}</BackLink>
    <h1>{{ t("checkout.title") }}</h1>
    <NoticeBox v-if="phase === 'upcoming'" tone="info">{{ t("checkout.early") }}</NoticeBox>

    <section class="card stack">
      <div class="spread">
        <h2>{{ t("checkout.items") }}</h2>
        <RouterLink class="link muted" :to="salePath">{{ t("checkout.change") }}</RouterLink>
      </div>
      <LineList :lines="lines" :items="campaign.items" :currency="campaign.currency" />
    </section>

    <section class="card stack">
      <h2 v-if="campaign.rules.requiresAddress">{{ t("address.title") }}</h2>
      <label v-else class="spread toggle">
        {{ t("address.add") }}
        <input v-model="draft.wantsDelivery" type="checkbox">
      </label>
      <AddressFields v-if="needsAddress" v-model="draft.address" :shows-errors="showsErrors" />
    </section>

    <div class="card">
      <TextField v-model="draft.note" :label="t('checkout.note')" :rows="2" maxlength="500" />
    </div>

    <p v-if="total > 0" class="muted">
      {{ t("checkout.hold", { duration: duration(campaign.holdSeconds) }) }}
    </p>

    <ActionBar :total="money(total, campaign.currency)">
      <template #notice>
        <NoticeBox
          v-if="phase === 'upcoming' && needsAddress && !toAddress(draft.address)"
          tone="wait"
        >
          {{ t("checkout.addressMissing") }}
        </NoticeBox>
        <SaleNotice v-else :sale="sale" />
      </template>
      <PlaceOrderButton :sale="sale" :opens-at="campaign.opensAt" @press="order" />
    </ActionBar>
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
