<script setup lang="ts">
import { computed, ref } from "vue";
import { faultOfCutTerms } from "../../../../src/kinds/bargain/rules/cuts.ts";
import { money } from "../../../shared/format.ts";
import type { ItemForm } from "../../campaigns/items/item-form.ts";
import { type FieldErrors, FieldReader } from "../../forms/field-reader.ts";
import SelectField from "../../forms/SelectField.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import { type BargainForm, readCurve } from "./bargain-form.ts";
import CutPreview from "./CutPreview.vue";
import { cutTermsOf, mostCostOf } from "./offer.ts";

const props = defineProps<{ errors: FieldErrors; items: readonly ItemForm[]; currency: string }>();
const form = defineModel<BargainForm>({ required: true });

const offers = computed(() => {
  const fields = new FieldReader();
  const curve = readCurve(fields, form.value);
  if (Object.keys(fields.errors).length > 0) return [];
  return props.items.flatMap((item) => {
    const cutTerms = cutTermsOf(item, props.currency, curve);
    return cutTerms ? [{ value: item.key, label: item.name || item.key, cutTerms }] : [];
  });
});

const chosenKey = ref("");
/** An item that cannot work is shown whichever was chosen, because it stops the save. */
const shown = computed(
  () =>
    offers.value.find(({ cutTerms }) => faultOfCutTerms(cutTerms)) ??
    offers.value.find(({ value }) => value === chosenKey.value) ??
    offers.value[0],
);
</script>

<template>
  <section class="card">
    <h2>{{ t("curve.title") }}</h2>
    <div class="stack">
      <div>
        <el-radio-group v-model="form.hasCurve" :aria-label="t('curve.title')">
          <el-radio :value="false">{{ t("curve.even") }}</el-radio>
          <el-radio :value="true">{{ t("curve.shaped") }}</el-radio>
        </el-radio-group>
        <p class="muted">{{ t("curve.lead") }}</p>
      </div>
      <div>
        <div v-if="form.hasCurve" class="fields">
          <TextField
            v-for="name in ['firstHelps', 'sharePercent'] as const"
            :key="name"
            v-model="form[name]"
            :label="t(`curve.${name}`)"
            :error="errors[`rules.curve.${name}`]"
            inputmode="numeric"
          />
        </div>
        <SelectField
          v-if="shown && offers.length > 1"
          :model-value="shown.value"
          :label="t('curve.previewOf')"
          :options="offers"
          filterable
          @update:model-value="chosenKey = $event"
        />
        <CutPreview v-if="shown" :cutTerms="shown.cutTerms" :currency="currency" />
        <p v-else class="muted">{{ t("curve.noPreview") }}</p>
      </div>
      <p v-if="shown">
        {{ t("bargains.mostCostIs", { amount: money(mostCostOf(items, currency), currency) }) }}
      </p>
    </div>
  </section>
</template>
