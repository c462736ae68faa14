<script setup lang="ts">
import { Close } from "@element-plus/icons-vue";
import type { Item } from "rushgate/client";
import { count, money } from "../../../../shared/format.ts";
import type { FieldErrors } from "../../../forms/field-reader.ts";
import TextField from "../../../forms/TextField.vue";
import { t } from "../../../messages/translate.ts";
import { withPriceType } from "../../../orders/lines.ts";
import { seatName } from "../tickets/seat-name.ts";
import { type Basket, type Fare, faresOf } from "./basket.ts";

const props = defineProps<{ tiers: readonly Item[]; currency: string; errors: FieldErrors }>();
const basket = defineModel<Basket>({ required: true });

const priced = ({ typeName, price }: Fare): string =>
  withPriceType(money(price, props.currency), typeName);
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
        v-for="fare in tiers.filter(({ key }) => key === place.seat.item).flatMap(faresOf)"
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
  <fieldset v-for="tier in tiers" :key="tier.key">
    <legend>
      <strong>{{ tier.name }}</strong>
      <span class="muted">
        · {{ t(tier.seated ? "till.bestSeats" : "till.standing", { left: count(tier.available) }) }}
      </span>
    </legend>
    <div class="fares">
      <TextField
        v-for="fare in faresOf(tier)"
        :key="fare.id"
        :model-value="basket.quantities[fare.id] ?? ''"
        :label="priced(fare)"
        :error="errors[fare.id]"
        placeholder="0"
        inputmode="numeric"
        autocomplete="off"
        @update:model-value="basket.quantities[fare.id] = $event"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.3fr) auto;
  align-items: center;
  gap: 8px;
}

fieldset {
  margin: 0 0 -16px;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 4px;
}

.fares {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  align-items: end;
  column-gap: 12px;
}
</style>
