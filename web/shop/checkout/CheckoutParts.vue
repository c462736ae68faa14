<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed } from "vue";
import { money } from "../../shared/format.ts";
import { hoursOf } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";
import CodeField from "../codes/CodeField.vue";
import WaitButton from "../lists/WaitButton.vue";
import { t } from "../messages/translate.ts";
import { duration } from "../messages/wording.ts";
import CostList from "../pricing/CostList.vue";
import ActionBar from "../ui/ActionBar.vue";
import BackLink from "../ui/BackLink.vue";
import FieldGroup from "../ui/FieldGroup.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import ChangeNotice from "./ChangeNotice.vue";
import PlaceOrderButton from "./PlaceOrderButton.vue";
import type { SaleState } from "./sale-state.ts";

/** What every checkout's form holds, around the fields of its own kind. */
const props = defineProps<{
  campaign: Campaign;
  sale: SaleState;
  choiceTitle: string;
}>();
defineEmits<{ order: [] }>();

const campaignPath = `/campaigns/${props.campaign.id}`;
const { cost, lines, list } = props.sale;
const opensAt = computed<string | null>(() => hoursOf(props.campaign, now.value).opensAt);
const nextStep = computed<string | undefined>(() => {
  const terms = list.value && props.campaign[list.value];
  if (cost.value.amount === 0) return terms ? t("entry.free") : undefined;
  return terms
    ? t("entry.paid", { duration: duration(terms.offerSeconds) })
    : t("checkout.hold", { duration: duration(props.campaign.holdSeconds) });
});
</script>

<template>
  <BackLink :to="campaignPath">{{ campaign.title }}</BackLink>
  <h1>{{ t(list ? `entry.${list}` : "checkout.title") }}</h1>
  <NoticeBox v-if="sale.phase.value === 'upcoming'" tone="info">
    {{ t("checkout.early") }}
  </NoticeBox>
  <section class="card stack">
    <div class="spread">
      <h2>{{ choiceTitle }}</h2>
      <RouterLink class="link muted" :to="campaignPath">{{ t("checkout.change") }}</RouterLink>
    </div>
    <slot name="choice" />
    <CostList v-if="cost.charges.length > 0" :cost="cost" :currency="campaign.currency" />
  </section>
  <FieldGroup :locked="sale.purchase.isOnItsWay.value">
    <CodeField :campaign="campaign" :lines="lines" />
    <slot />
  </FieldGroup>
  <p v-if="nextStep" class="muted">{{ nextStep }}</p>
  <ActionBar :total="money(cost.amount, campaign.currency)" :label="list && t('entry.total')">
    <template #notice>
      <ChangeNotice :sale="sale" />
      <slot name="notice" />
      <WaitButton :sale="sale" />
    </template>
    <PlaceOrderButton :sale="sale" :opens-at="opensAt" @press="$emit('order')" />
  </ActionBar>
</template>
