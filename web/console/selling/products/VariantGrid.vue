<script setup lang="ts">
import { computed } from "vue";
import type { FieldErrors } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import DataTable from "../../ui/DataTable.vue";
import { type Cells, type ProductForm, type Variant, variantsOf } from "./product-form.ts";

const props = defineProps<{ currency: string; errors: FieldErrors; firstItem: number }>();
const form = defineModel<ProductForm>({ required: true });

const variants = computed(() => variantsOf(form.value, props.firstItem));
const columns = computed(
  () =>
    [
      {
        name: "price",
        label: t("items.priceIn", { currency: props.currency }),
        inputmode: "decimal",
      },
      { name: "stock", label: t("items.stock"), inputmode: "numeric" },
      { name: "key", label: t("items.key"), inputmode: "text" },
    ] as const,
);

const labelOf = ({ values, name }: Variant): string => values.join(" / ") || name;

function change({ id }: Variant, cells: Partial<Cells>): void {
  form.value.cells[id] = { ...form.value.cells[id], ...cells };
}

/** Typing alone leaves the stored ones as they are, since they may be on sale. */
function fillAll(): void {
  const { price, stock } = form.value;
  for (const variant of variants.value)
    change(variant, { ...(price && { price }), ...(stock && { stock }) });
}
</script>

<template>
  <div class="fields">
    <TextField
      v-model="form.price"
      :label="t('variants.price', { currency })"
      inputmode="decimal"
    />
    <TextField v-model="form.stock" :label="t('variants.stock')" inputmode="numeric" />
  </div>
  <div v-if="variants.length > 0" class="stack grid">
    <div v-if="form.stored.length > 0" class="row">
      <el-button :disabled="!form.price && !form.stock" @click="fillAll">{{
        t("variants.fillAll")
      }}</el-button>
      <span class="muted">{{ t("variants.stockHint") }}</span>
    </div>
    <DataTable :label="t('variants.title')">
      <template #head>
        <th>{{ t("variants.variant") }}</th>
        <th v-for="{ name, label } in columns" :key="name">{{ label }}</th>
      </template>
      <tr v-for="variant in variants" :key="variant.id">
        <td>
          <span v-if="variant.isStored">{{ labelOf(variant) }}</span>
          <el-checkbox
            v-else
            :model-value="variant.isOffered"
            @update:model-value="change(variant, { isOffered: $event === true })"
            >{{
              labelOf(variant)
            }}</el-checkbox
          >
        </td>
        <td v-for="{ name, label, inputmode } in columns" :key="name" :class="name">
          <el-input
            :model-value="variant[name]"
            :aria-label="t('log.detail', { name: label, value: labelOf(variant) })"
            :aria-invalid="Boolean(errors[variant.prefix + name])"
            :disabled="!variant.isOffered || (name === 'key' && variant.isStored)"
            :inputmode="inputmode"
            @update:model-value="change(variant, { [name]: $event })"
          />
          <p class="wrong">{{ errors[variant.prefix + name] }}</p>
        </td>
      </tr>
    </DataTable>
  </div>
</template>

<style scoped>
.grid {
  margin-bottom: 14px;
}

.grid td {
  padding-block: 6px;
  vertical-align: baseline;
}

.price,
.stock {
  width: 110px;
  min-width: 90px;
}

.key {
  min-width: 180px;
}

.wrong {
  color: var(--el-color-danger);
  font-size: 13px;
  white-space: normal;
}
</style>
