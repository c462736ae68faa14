<script setup lang="ts">
import { computed } from "vue";
import type { ItemFieldProps, ItemForm } from "../../campaigns/items/item-form.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import CutPreview from "./CutPreview.vue";
import { descentOf } from "./offer.ts";

const props = defineProps<ItemFieldProps>();
const form = defineModel<ItemForm>({ required: true });

// A new campaign's form has its preview beside the curve.
const descent = computed(
  () => props.campaign && descentOf(form.value, props.currency, props.campaign.rules.curve ?? null),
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
  <div v-if="descent" class="sample"><CutPreview :descent="descent" :currency="currency" /></div>
</template>

<style scoped>
.sample {
  margin-bottom: 18px;
}
</style>
