<script setup lang="ts">
import { computed } from "vue";
import { million } from "../../../../src/kinds/draw/rules/proof.ts";
import { count } from "../../../shared/format.ts";
import type { ItemFieldProps, ItemForm } from "../../campaigns/items/item-form.ts";
import { isFrozen } from "../../campaigns/kinds.ts";
import FormField from "../../forms/FormField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import { oddsText, parseOdds } from "./odds.ts";

const props = defineProps<ItemFieldProps>();
const form = defineModel<ItemForm>({ required: true });

const deliveries = ["goods", "code", "webhook"] as const;
const isFixed = computed(() => isFrozen(props.campaign));
/** A published release may only grow, so one cannot be brought in, nor its carry-over taken away. */
const savedDaily = computed(
  () => props.campaign?.items.find(({ key }) => key === form.value.key)?.daily,
);

const oddsHint = computed(() => {
  const oddsPpm = parseOdds(form.value.prize.odds);
  if (isFixed.value) return t("draws.frozen");
  if (oddsPpm === undefined) return t("prizes.oddsHint");
  if (oddsPpm === 0) return t("prizes.noOdds");
  const draws = count(Number((million / oddsPpm).toPrecision(3)));
  return t("prizes.oddsAre", { percent: oddsText(oddsPpm), draws });
});
</script>

<template>
  <TextField
    v-model="form.prize.odds"
    :label="t('prizes.odds')"
    :hint="oddsHint"
    :error="errors[`${prefix}oddsPpm`]"
    :disabled="isFixed"
  />
  <FormField
    :label="t('prizes.delivery')"
    :hint="t(`deliveryHint.${form.prize.delivery}`)"
    :error="errors[`${prefix}delivery`]"
  >
    <el-radio-group
      v-model="form.prize.delivery"
      :disabled="isFixed || form.prize.codes > 0"
      :validate-event="false"
    >
      <el-radio v-for="delivery in deliveries" :key="delivery" :value="delivery">{{
        t(`delivery.${delivery}`)
      }}</el-radio>
    </el-radio-group>
  </FormField>
  <div class="daily">
    <el-checkbox v-model="form.prize.isDaily" :disabled="isFixed && !savedDaily">{{
      t("prizes.isDaily")
    }}</el-checkbox>
    <el-checkbox
      v-if="form.prize.isDaily"
      v-model="form.prize.carryOver"
      :disabled="isFixed && savedDaily?.carryOver"
      >{{
        t("prizes.carryOver")
      }}</el-checkbox
    >
  </div>
  <TextField
    v-if="form.prize.isDaily"
    v-model="form.prize.perDay"
    :label="t('prizes.perDay')"
    :hint="t(isFixed ? 'prizes.onlyRaised' : 'prizes.perDayHint')"
    :error="errors[`${prefix}daily.perDay`]"
    inputmode="numeric"
  />
</template>

<style scoped>
.daily {
  margin-bottom: 12px;
}
</style>
