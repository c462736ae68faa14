<script setup lang="ts">
import type { ItemForm } from "../../campaigns/items/item-form.ts";
import { hasFeature, type KindName } from "../../campaigns/kinds.ts";
import type { FieldErrors } from "../../forms/field-reader.ts";
import RowList from "../../forms/RowList.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { freeKey } from "../../forms/typed-values.ts";
import { t } from "../../messages/translate.ts";

defineProps<{ kind: KindName; currency: string; errors: FieldErrors; prefix: string }>();
const form = defineModel<ItemForm>({ required: true });
</script>

<template>
  <RowList
    v-if="hasFeature({ kind }, 'priceTypes')"
    v-slot="{ row, path }"
    v-model="form.priceTypes"
    :field="`${prefix}priceTypes`"
    words="priceTypes"
    :errors="errors"
    :max="10"
    :blank="() => ({ key: freeKey('type', form.priceTypes), name: '', price: '' })"
  >
    <div class="fields short">
      <TextField
        v-model="row.name"
        :label="t('priceTypes.name')"
        :hint="t('priceTypes.nameHint')"
        :error="errors[`${path}.name`]"
        maxlength="100"
      />
      <TextField
        v-model="row.price"
        :label="t('priceTypes.price', { currency })"
        :error="errors[`${path}.price`]"
        inputmode="decimal"
      />
      <TextField
        v-model="row.key"
        :label="t('priceTypes.key')"
        :error="errors[`${path}.key`]"
        maxlength="64"
      />
    </div>
  </RowList>
  <div class="fields">
    <TextField
      v-if="hasFeature({ kind }, 'tax')"
      v-model="form.taxPercent"
      :label="t('items.taxPercent')"
      :hint="t('items.taxPercentHint')"
      :error="errors[`${prefix}taxRatePpm`]"
      inputmode="decimal"
    />
    <SwitchField
      v-if="hasFeature({ kind }, 'promoCodes')"
      v-model="form.hidden"
      class="switch"
      :label="t('items.hidden')"
      :hint="t('items.hiddenHint')"
    />
  </div>
</template>

<style scoped>
.switch {
  margin-bottom: 18px;
}
</style>
