<script setup lang="ts">
import type { Result } from "rushgate/client";
import { shallowRef } from "vue";
import { count } from "../../../shared/format.ts";
import { can } from "../../api/session.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import DataTable from "../../ui/DataTable.vue";
import type { Product } from "./product-form.ts";
import { saveProducts } from "./save-products.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ edit: [key: string]; changed: [] }>();
const toRemove = shallowRef<Product>();

function variantsIn({ key }: Product): number {
  return props.campaign.items.filter(({ product }) => product === key).length;
}

function removalOf({ key }: Product): () => Promise<Result<object>> {
  return () =>
    saveProducts(props.campaign.id, (stored) => stored.filter((each) => each.key !== key));
}
</script>

<template>
  <DataTable :label="t('products.title')">
    <template #head>
      <th>{{ t("products.product") }}</th>
      <th class="number">{{ t("variants.title") }}</th>
      <th class="number">{{ t("terms.perUserLimit") }}</th>
      <th v-if="can('campaigns:write')">{{ t("general.actions") }}</th>
    </template>
    <tr v-for="product in campaign.products" :key="product.key">
      <td class="wraps">
        <p>{{ product.name }}</p>
        <code class="muted">{{ product.key }}</code>
      </td>
      <td class="number">{{ count(variantsIn(product)) }}</td>
      <td class="number">{{ product.perUserLimit ? count(product.perUserLimit) : "—" }}</td>
      <td v-if="can('campaigns:write')">
        <div class="row">
          <el-button link type="primary" @click="emit('edit', product.key)">{{
            t("products.edit")
          }}</el-button>
          <el-button
            v-if="variantsIn(product) === 0"
            link
            type="danger"
            @click="toRemove = product"
            >{{
              t("general.remove")
            }}</el-button
          >
        </div>
      </td>
    </tr>
  </DataTable>
  <ConfirmDialog
    v-if="toRemove"
    :title="t('products.remove')"
    :warning="t('products.removeWarning', { name: toRemove.name })"
    :action="t('general.remove')"
    :call="removalOf(toRemove)"
    @done="emit('changed')"
    @close="toRemove = undefined"
  />
</template>
