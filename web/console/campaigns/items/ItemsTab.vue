<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import type { Item, Result } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { count, money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import ImportButton from "../../imports/ImportButton.vue";
import { t } from "../../messages/translate.ts";
import PictureThumb from "../../pictures/PictureThumb.vue";
import ItemNotes from "../../selling/items/ItemNotes.vue";
import ProductDialog from "../../selling/products/ProductDialog.vue";
import ProductTable from "../../selling/products/ProductTable.vue";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import DataTable from "../../ui/DataTable.vue";
import { type FullCampaign, stockLabel, stockStates } from "../campaign.ts";
import { hasFeature, isFrozen, itemWordsOf, kinds, say } from "../kinds.ts";
import ItemDialog from "./ItemDialog.vue";
import { isStockTyped, itemFormOf } from "./item-form.ts";
import RestockDialog from "./RestockDialog.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();

const words = itemWordsOf(props.campaign);
const {
  columns: itemColumns = [],
  note: itemNote,
  tag,
  importFor,
  whyNotRemoved,
} = kinds[props.campaign.kind].items ?? {};
const ownImport = computed(() => importFor?.(props.campaign.items));
const counters = [...stockStates, "total"] as const;
const dialog = shallowRef<
  | { name: "edit"; item?: Item }
  | { name: "restock" | "remove"; item: Item }
  | { name: "product"; key?: string }
>();
const dialogEvents = {
  done: (): void => emit("changed"),
  close: (): void => {
    dialog.value = undefined;
  },
};

function removalOf({ key }: Item): () => Promise<Result<unknown>> {
  return () =>
    api.delete("/v1/admin/campaigns/{id}/items/{key}", { path: { id: props.campaign.id, key } });
}
</script>

<template>
  <div class="stack">
    <ProductTable
      v-if="campaign.products.length > 0"
      :campaign="campaign"
      @edit="dialog = { name: 'product', key: $event }"
      @changed="emit('changed')"
    />
    <p v-if="campaign.items.length === 0" class="card muted">{{ t("items.none") }}</p>
    <DataTable v-else :label="t(`${words}.tab`)">
      <template #head>
        <th>{{ t(`${words}.item`) }}</th>
        <th class="number">{{ say(campaign, "items.price") }}</th>
        <th v-for="{ label } in itemColumns" :key="label" class="number">{{ t(label) }}</th>
        <th v-for="counter in counters" :key="counter" class="number">
          {{ say(campaign, stockLabel(campaign, counter)) }}
        </th>
        <th v-if="can('campaigns:write')">{{ t("general.actions") }}</th>
      </template>
      <tr v-for="item in campaign.items" :key="item.key">
        <td>
          <div class="row">
            <PictureThumb :id="item.picture" />
            <div class="wraps">
              <p>
                {{ item.name }}
                <el-tag v-if="tag?.(item)" size="small" disable-transitions>{{
                  tag?.(item)
                }}</el-tag>
                <el-tag v-if="item.hidden" type="info" size="small" disable-transitions>{{
                  t("items.hidden")
                }}</el-tag>
              </p>
              <code class="muted">{{ item.key }}</code>
              <p v-if="itemNote" class="muted">{{ itemNote(item) }}</p>
              <ItemNotes :item="item" :currency="campaign.currency" />
            </div>
          </div>
        </td>
        <td class="number">{{ money(item.price, campaign.currency) }}</td>
        <td v-for="{ label, show } in itemColumns" :key="label" class="number">
          {{ show(item, campaign.currency) }}
        </td>
        <td v-for="counter in counters" :key="counter" class="number">
          {{ count(item[counter]) }}
        </td>
        <td v-if="can('campaigns:write')">
          <div class="row">
            <el-button link type="primary" @click="dialog = { name: 'edit', item }">{{
              t("general.edit")
            }}</el-button>
            <el-button
              v-if="isStockTyped(campaign.kind, itemFormOf(item, campaign.currency))"
              link
              type="primary"
              @click="dialog = { name: 'restock', item }"
              >{{
                t("items.restock")
              }}</el-button
            >
            <el-button
              v-if="campaign.status === 'draft'"
              link
              type="danger"
              @click="dialog = { name: 'remove', item }"
              >{{
                t("general.remove")
              }}</el-button
            >
          </div>
        </td>
      </tr>
    </DataTable>
    <div v-if="can('campaigns:write')" class="row">
      <template v-if="!isFrozen(campaign)">
        <el-button :icon="Plus" @click="dialog = { name: 'edit' }">{{
          t(`${words}.add`)
        }}</el-button>
        <el-button
          v-if="hasFeature(campaign, 'products')"
          :icon="Plus"
          @click="dialog = { name: 'product' }"
          >{{
            t("products.add")
          }}</el-button
        >
        <ImportButton :campaign="campaign" what="items" @done="emit('changed')" />
      </template>
      <ImportButton
        v-if="ownImport"
        :campaign="campaign"
        :what="ownImport"
        @done="emit('changed')"
      />
    </div>
    <ItemDialog
      v-if="dialog?.name === 'edit'"
      :campaign="campaign"
      :item="dialog.item"
      v-on="dialogEvents"
    />
    <ProductDialog
      v-else-if="dialog?.name === 'product'"
      :campaign="campaign"
      :product-key="dialog.key"
      v-on="dialogEvents"
    />
    <RestockDialog
      v-else-if="dialog?.name === 'restock'"
      :campaign="campaign"
      :item="dialog.item"
      v-on="dialogEvents"
    />
    <ConfirmDialog
      v-else-if="dialog?.name === 'remove'"
      :title="t(`${words}.remove`)"
      :warning="t('items.removeWarning', { name: dialog.item.name })"
      :action="t('general.remove')"
      :call="removalOf(dialog.item)"
      :explanations="whyNotRemoved?.(dialog.item, campaign)"
      v-on="dialogEvents"
    />
  </div>
</template>
