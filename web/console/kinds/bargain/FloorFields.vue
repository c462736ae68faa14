<script setup lang="ts">
import { computed } from "vue";
import type { ItemFieldProps, ItemForm } from "../../campaigns/items/item-form.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import CutPreview from "./CutPreview.vue";
import { cutTermsOf } from "./offer.ts";

const props = defineProps<ItemFieldProps>();
const form = defineModel<ItemForm>({ required: true });

// A new campaign's form has its preview beside the curve.
const cutTerms = computed(
  () =>
    props.campaign && cutTermsOf(form.value, props.currency, props.campaign.rules.curve ?? null),
);
</script>

<template>
  <div class="fields">
    <TextField
      v-model="form.floorPrice"
      :label="t('bargains.floorIn', { currency })"
      :hint="t('bargains.floorHint')"
      :error="errors[`${prefix}floorPrice`]"
      inputmode="decimal"
    />
    <TextField
      v-model="form.cuts"
      :label="t('bargains.cuts')"
      :hint="t('bargains.cutsHint')"
      :error="errors[`${prefix}cuts`]"
      inputmode="numeric"
    />
  </div>
  <div v-if="cutTerms" class="sample"><CutPreview :cutTerms="cutTerms" :currency="currency" /></div>
</template>

<style scoped>
.sample {
  margin-bottom: 18px;
}
</style>
