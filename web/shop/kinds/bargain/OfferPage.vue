<script setup lang="ts">
import type { Body, Campaign, Item, Problem, Wait } from "rushgate/client";
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { client } from "../../app/client.ts";
import { useLeaving } from "../../app/leaving.ts";
import { userId } from "../../app/session.ts";
import { signInAndReturnTo } from "../../app/sign-in-path.ts";
import { useTitle } from "../../app/title.ts";
import { afterTyping } from "../../app/typing.ts";
import { hasEnded } from "../../catalogue/hours.ts";
import PhaseLine from "../../catalogue/PhaseLine.vue";
import PictureGallery from "../../catalogue/PictureGallery.vue";
import { sumStock } from "../../catalogue/stock.ts";
import AddressFields from "../../checkout/AddressFields.vue";
import { isDelivered } from "../../checkout/address.ts";
import { useAddressCheck } from "../../checkout/address-check.ts";
import { discardDraft, keepDraft, useDraft } from "../../checkout/draft.ts";
import ItemPicker from "../../checkout/ItemPicker.vue";
import { t } from "../../messages/translate.ts";
import { price } from "../../messages/wording.ts";
import CostList from "../../pricing/CostList.vue";
import PriceNote from "../../pricing/PriceNote.vue";
import { type Cost, costOf } from "../../pricing/prices.ts";
import ActionBar from "../../ui/ActionBar.vue";
import ActionButton from "../../ui/ActionButton.vue";
import BackLink from "../../ui/BackLink.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import MyBargains from "./MyBargains.vue";
import { say } from "./messages.ts";
import OfferRules from "./OfferRules.vue";
import { explainToOwner, foreseeRefusal } from "./refusals.ts";

const props = defineProps<{ campaign: Campaign }>();

useTitle(() => props.campaign.title);

const router = useRouter();
const draft = useDraft(props.campaign);
const { showsErrors, check } = useAddressCheck(useTemplateRef<HTMLFormElement>("form"));
const signal = useLeaving();
const isSending = ref(false);
const isInRoom = ref(false);
const refusal = shallowRef<Problem>();
const refusalCount = ref(0);

const item = computed<Item | undefined>(() =>
  props.campaign.items.find(({ key }) => key === draft.lines[0]?.item),
);
const needsAddress = computed<boolean>(() => isDelivered(props.campaign) && userId.value !== null);
const floorCost = computed<Cost>(() => {
  const lines = (item.value ? [item.value] : []).map(({ key, price, floorPrice, taxRatePpm }) => ({
    item: key,
    quantity: 1,
    unitPrice: floorPrice ?? price,
    taxRatePpm,
  }));
  return costOf(props.campaign, { lines, address: draft.address });
});
const obstacle = computed<string | undefined>(() => {
  const foreseen = foreseeRefusal(props.campaign, item.value);
  return foreseen && explainToOwner(foreseen);
});

function onWait({ reason }: Wait): void {
  isInRoom.value = reason === "pass_required";
}

function compose(): Body<"startBargain"> | undefined {
  const address = needsAddress.value ? check(draft.address, props.campaign.shipping) : undefined;
  return item.value && (address || !needsAddress.value)
    ? { item: item.value.key, address }
    : undefined;
}

async function start(): Promise<void> {
  const { id } = props.campaign;
  const { path } = router.currentRoute.value;
  keepDraft(id, draft);
  if (userId.value === null) return void router.push(signInAndReturnTo(path));
  const body = compose();
  if (!body) return;
  isSending.value = true;
  refusal.value = undefined;
  const result = await client.startBargain(id, body, {
    onWait,
    signal,
    revise: () => afterTyping().then(compose),
  });
  isInRoom.value = false;
  if (result.ok) {
    discardDraft(id);
    if (router.currentRoute.value.path === path) await router.push(`/bargains/${result.data.id}`);
  } else if (result.problem.code !== "pass_required" || compose()) {
    refusal.value = result.problem;
    refusalCount.value++;
  }
  isSending.value = false;
}
</script>

<template>
  <div class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="stack two-columns">
      <PictureGallery :pictures="campaign.pictures" :title="campaign.title" />
      <form ref="form" class="stack tall" novalidate @submit.prevent>
        <section class="card stack heading">
          <PhaseLine
            :campaign="campaign"
            :stock="sumStock(campaign.items)"
            :when-open="say('offer.tag')"
          />
          <h1>{{ campaign.title }}</h1>
          <p class="muted">{{ say("offer.lead") }}</p>
          <PriceNote :terms="campaign" />
        </section>
        <!-- A refusal can mean that an earlier try started one, so the list is read again. -->
        <MyBargains v-if="userId" :offer="campaign" :version="refusalCount" />
        <ItemPicker
          v-if="!hasEnded(campaign)"
          v-slot="{ item: listed }"
          v-model="draft.lines"
          :campaign="campaign"
          :items="campaign.items"
          one-only
        >
          <span class="floor">
            {{ say("offer.floor") }}
            <strong>{{ price(listed.floorPrice ?? listed.price, campaign.currency) }}</strong>
            {{ say("offer.helps", { n: listed.cuts ?? 0 }) }}
          </span>
        </ItemPicker>
        <section v-if="needsAddress && !hasEnded(campaign)" class="card stack">
          <h2>{{ t("address.title") }}</h2>
          <AddressFields
            v-model="draft.address"
            :shows-errors="showsErrors"
            :shipping="campaign.shipping"
          />
        </section>
        <section v-if="floorCost.charges.length > 0 && !hasEnded(campaign)" class="card stack">
          <h2>{{ say("offer.floorCost") }}</h2>
          <CostList :cost="floorCost" :currency="campaign.currency" />
        </section>
        <ActionBar
          :label="say('offer.floor')"
          :total="item ? price(floorCost.amount, campaign.currency) : '–'"
        >
          <template #notice>
            <NoticeBox v-if="isInRoom" tone="info">{{ t("access.inRoom") }}</NoticeBox>
            <NoticeBox v-else-if="obstacle" tone="wait">{{ obstacle }}</NoticeBox>
            <NoticeBox v-else-if="refusal" tone="bad">{{ explainToOwner(refusal) }}</NoticeBox>
          </template>
          <ActionButton primary :blocked="!item || !!obstacle" :busy="isSending" @press="start">
            {{ say(userId ? "offer.start" : "offer.signIn") }}
          </ActionButton>
        </ActionBar>
      </form>
      <OfferRules :offer="campaign" />
    </div>
  </div>
</template>

<style scoped>
.heading {
  gap: 8px;
}

.floor {
  color: var(--brand);
  font-size: 14px;
}
</style>
