<script setup lang="ts">
import type { FieldErrors } from "../../forms/field-reader.ts";
import GroupError from "../../forms/GroupError.vue";
import RowList from "../../forms/RowList.vue";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import { blankOption, type ProductForm } from "./product-form.ts";
import VariantGrid from "./VariantGrid.vue";

/** `path` and `firstItem` are the places in the request of the product and of its first new variant. */
defineProps<{
  currency: string;
  errors: FieldErrors;
  path: string;
  firstItem: number;
  isNew: boolean;
}>();
const form = defineModel<ProductForm>({ required: true });
</script>

<template>
  <div>
    <div class="fields short">
      <TextField
        v-model="form.name"
        :label="t('products.name')"
        :error="errors[`${path}.name`]"
        maxlength="200"
      />
      <TextField
        v-model="form.key"
        :label="t('products.key')"
        :hint="t('items.keyHint')"
        :error="errors[`${path}.key`]"
        :disabled="!isNew"
        maxlength="64"
      />
      <TextField
        v-model="form.perUserLimit"
        :label="t('products.perUserLimit')"
        :hint="t('products.limitHint')"
        :error="errors[`${path}.perUserLimit`]"
        inputmode="numeric"
      />
    </div>
    <TextField
      v-model="form.description"
      :label="t('products.description')"
      :error="errors[`${path}.description`]"
      type="textarea"
      :rows="2"
      maxlength="500"
    />
    <RowList
      v-slot="{ row, path: at }"
      v-model="form.options"
      :field="`${path}.options`"
      words="options"
      :errors="errors"
      :max="3"
      :blank="blankOption"
      :is-fixed="form.stored.length > 0"
    >
      <div class="fields">
        <TextField
          v-model="row.name"
          :label="t('options.name')"
          :hint="t('options.nameHint')"
          :error="errors[`${at}.name`]"
          :disabled="row.kept.length > 0"
          maxlength="64"
        />
        <TextField
          v-model="row.typed"
          :label="t(row.kept.length > 0 ? 'options.moreValues' : 'options.values')"
          :hint="
            row.kept.length > 0
              ? t('options.kept', { values: row.kept.join(', ') })
              : t('options.valuesHint')
          "
          :error="errors[`${at}.values`]"
        />
      </div>
    </RowList>
    <VariantGrid v-model="form" v-bind="{ currency, errors, firstItem }" />
    <GroupError :errors="errors" :field="path" />
  </div>
</template>
