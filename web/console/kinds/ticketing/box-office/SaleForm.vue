<script setup lang="ts">
import type { Body, Campaign, Order } from "rushgate/client";
import { computed, reactive, ref } from "vue";
import type { Seat } from "../../../../shared/seat-map/seats.ts";
import { api } from "../../../api/client.ts";
import { newKey } from "../../../api/new-key.ts";
import type { FieldReader } from "../../../forms/field-reader.ts";
import SubmitForm from "../../../forms/SubmitForm.vue";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import HolderFields from "../tickets/HolderFields.vue";
import { maxTickets, readHolders, useHolders } from "../tickets/use-holders.ts";
import BasketFields from "./BasketFields.vue";
import { type Basket, faresOf, linesOf, placesOf } from "./basket.ts";
import HallPicker from "./HallPicker.vue";

const props = defineProps<{ campaign: Campaign; channels: readonly ("email" | "phone")[] }>();
const emit = defineEmits<{ held: [order: Order] }>();

const submission = useSubmit();
// One key for the form: however a retry differs, it cannot hold a second set of seats.
const key = newKey();
const basket = ref<Basket>({ seats: [], quantities: {} });
const typed = reactive({ name: "", contact: "", promoCode: "", allowSplit: false });

const fares = computed(() => props.campaign.items.flatMap(faresOf));
const places = computed(() => placesOf(basket.value, fares.value));
const isNamed = computed(() => props.campaign.rules.namedTickets === true);
const holders = useHolders(() =>
  isNamed.value && places.value.length <= maxTickets ? places.value : [],
);
const contactLabel = computed(() =>
  t(props.channels.length > 1 ? "till.emailOrPhone" : `till.${props.channels[0] ?? "email"}`),
);

function add(seats: readonly Seat[]): void {
  const room = Math.max(maxTickets + 1 - basket.value.seats.length, 0);
  basket.value.seats.push(...seats.slice(0, room).map((seat) => ({ seat, priceType: "" })));
}

function remove(ids: readonly string[]): void {
  basket.value.seats = basket.value.seats.filter(({ seat }) => !ids.includes(seat.id));
}

function read(fields: FieldReader): Body<"holdSale"> {
  for (const { id } of fares.value)
    fields.wholeOrNull(id, basket.value.quantities[id] ?? "", 0, maxTickets);
  if (places.value.length === 0) fields.refuse("basket", t("till.needsTicket"));
  if (places.value.length > maxTickets)
    fields.refuse("basket", t("till.tooMany", { max: maxTickets }));
  return {
    lines: linesOf(basket.value, fares.value),
    allowSplit: typed.allowSplit,
    contact: typed.contact.trim() || undefined,
    promoCode: typed.promoCode.trim() || undefined,
    ...(isNamed.value
      ? { holders: readHolders(fields, holders.value) }
      : { name: typed.name.trim() || undefined }),
  };
}

async function hold(): Promise<void> {
  const path = { id: props.campaign.id };
  const order = await submission.send(read, (body) =>
    api.post("/v1/admin/campaigns/{id}/box-office/sales", { path, key, body }),
  );
  if (order) emit("held", order);
  else remove(submission.problem?.seats ?? []);
}
</script>

<template>
  <div :class="campaign.layoutId ? 'halves' : 'narrow'">
    <HallPicker
      v-if="campaign.layoutId"
      :campaign="campaign"
      :chosen="basket.seats.map(({ seat }) => seat.id)"
      @add="add"
      @remove="remove"
    />
    <section class="card">
      <h2>{{ t("till.newSale") }}</h2>
      <SubmitForm
        :submission="submission"
        :action="t('till.hold')"
        :explanations="{
          seat_taken: 'till.seatsLost',
          key_reused: 'till.alreadyHeld',
          unreachable: 'till.holdUnanswered',
        }"
        @submit="hold"
      >
        <BasketFields
          v-model="basket"
          :tiers="campaign.items"
          :currency="campaign.currency"
          :errors="submission.errors"
        />
        <el-checkbox v-if="campaign.layoutId" v-model="typed.allowSplit">
          {{ t("till.allowSplit") }}
        </el-checkbox>
        <HolderFields :holders="holders" :submission="submission" />
        <div class="fields short">
          <TextField
            v-if="!isNamed"
            v-model="typed.name"
            :label="t('till.buyer')"
            :hint="t('complimentary.guestHint')"
            :error="submission.errors.name"
            maxlength="100"
            autocomplete="off"
          />
          <TextField
            v-if="channels.length > 0"
            v-model="typed.contact"
            :label="contactLabel"
            :hint="t('till.contactHint')"
            :error="submission.errors.contact"
            maxlength="300"
            autocomplete="off"
          />
          <TextField
            v-model="typed.promoCode"
            :label="t('orders.promoCode')"
            :hint="t('till.codeHint')"
            :error="submission.errors.promoCode"
            maxlength="64"
            autocomplete="off"
          />
        </div>
        <p v-if="submission.errors.basket" class="wrong" role="alert">
          {{ submission.errors.basket }}
        </p>
      </SubmitForm>
    </section>
  </div>
</template>

<style scoped>
.halves {
  align-items: start;
}

.wrong {
  color: var(--el-color-danger);
}
</style>
