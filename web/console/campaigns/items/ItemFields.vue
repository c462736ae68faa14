<script setup lang="ts">
import { computed } from "vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import PicturesField from "../../pictures/PicturesField.vue";
import SellingItemFields from "../../selling/items/SellingItemFields.vue";
import { isFrozen, itemWordsOf, type KindName, kinds, say } from "../kinds.ts";
import { type ItemFieldProps, type ItemForm, isStockTyped } from "./item-form.ts";

const props = defineProps<ItemFieldProps & { kind: KindName }>();
const form = defineModel<ItemForm>({ required: true });

const own = computed(() => kinds[props.kind].items);
const errorOf = (name: string): string | undefined => props.errors[props.prefix + name];
</script>

<template>
  <div>
    <div class="fields">
      <TextField
        v-model="form.name"
        :disabled="isFrozen(campaign)"
        :label="t(`${itemWordsOf({ kind })}.name`)"
        :error="errorOf('name')"
        maxlength="200"
      />
      <TextField
        v-model="form.key"
        :label="t('items.key')"
        :hint="t('items.keyHint')"
        :error="errorOf('key')"
        :disabled="!isNew"
        maxlength="64"
      />
    </div>
    <div class="fields">
      <TextField
        v-model="form.price"
        :disabled="isFrozen(campaign)"
        :label="say({ kind }, 'items.priceIn', { currency })"
        :hint="own?.freeHint && t(own.freeHint)"
        :error="errorOf('price')"
        inputmode="decimal"
      />
      <TextField
        v-if="!own?.freeHint"
        v-model="form.listPrice"
        :label="t('items.listPriceIn', { currency })"
        :hint="t('items.listPriceHint')"
        :error="errorOf('listPrice')"
        inputmode="decimal"
      />
    </div>
    <component
      :is="own?.fields"
      v-if="own?.fields"
      v-model="form"
      v-bind="{ campaign, currency, errors, prefix, isNew }"
    />
    <div class="fields">
      <TextField
        v-if="isStockTyped(kind, form)"
        v-model="form.stock"
        :label="t('items.stock')"
        :hint="
          isNew
            ? undefined
            : t((isFrozen(campaign) && kinds[kind].freezing?.stockHint) || 'items.stockHint')
        "
        :error="errorOf('stock')"
        inputmode="numeric"
      />
      <TextField
        v-if="!own?.freeHint"
        v-model="form.perUserLimit"
        :label="t('items.perUserLimit')"
        :hint="t('items.limitHint')"
        :error="errorOf('perUserLimit')"
        inputmode="numeric"
      />
    </div>
    <SellingItemFields v-model="form" v-bind="{ kind, currency, errors, prefix }" />
    <TextField
      v-model="form.description"
      :label="say({ kind }, 'items.description')"
      :error="errorOf('description')"
      type="textarea"
      :rows="2"
      maxlength="2000"
    />
    <PicturesField
      v-model="form.pictures"
      :label="say({ kind }, 'items.picture')"
      :error="errorOf('picture')"
      :max="1"
    />
  </div>
</template>
