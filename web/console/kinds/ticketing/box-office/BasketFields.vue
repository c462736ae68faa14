<script setup lang="ts">
import { Close } from "@element-plus/icons-vue";
import { count, money } from "../../../../shared/format.ts";
import type { FieldErrors } from "../../../forms/field-reader.ts";
import TextField from "../../../forms/TextField.vue";
import { t } from "../../../messages/translate.ts";
import { seatName } from "../tickets/seat-name.ts";
import type { Basket, Fare } from "./basket.ts";

const props = defineProps<{ fares: readonly Fare[]; currency: string; errors: FieldErrors }>();
const basket = defineModel<Basket>({ required: true });

const priced = ({ name, price }: Fare): string => `${name} · ${money(price, props.currency)}`;
</script>

<template>
  <div v-for="(place, index) in basket.seats" :key="place.seat.id" class="seat">
    <strong>{{ seatName(place.seat) }}</strong>
    <el-select
      v-model="place.priceType"
      :empty-values="[undefined]"
      :aria-label="t('till.priceOf', { seat: seatName(place.seat) })"
    >
      <el-option
        v-for="fare in fares.filter(({ tier }) => tier.key === place.seat.item)"
        :key="fare.id"
        :value="fare.priceType"
        :label="priced(fare)"
      />
    </el-select>
    <el-button
      :icon="Close"
      :aria-label="t('till.removeSeat', { seat: seatName(place.seat) })"
      @click="basket.seats.splice(index, 1)"
    />
  </div>
  <div class="fields short">
    <TextField
      v-for="fare in fares"
      :key="fare.id"
      :model-value="basket.quantities[fare.id] ?? ''"
      :label="fare.name"
      :hint="
        t(fare.tier.seated ? 'till.bestSeats' : 'till.standing', {
          price: money(fare.price, currency),
          left: count(fare.tier.available),
        })
      "
      :error="errors[fare.id]"
      placeholder="0"
      inputmode="numeric"
      autocomplete="off"
      @update:model-value="basket.quantities[fare.id] = $event"
    />
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.3fr) auto;
  align-items: center;
  gap: 8px;
}
</style>
