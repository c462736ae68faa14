<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, watch } from "vue";
import { count, money } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { usePages } from "../../../api/use-pages.ts";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import PagedTable from "../../../ui/PagedTable.vue";
import { exactTime } from "../../../ui/times.ts";
import { useQuery } from "../../../ui/use-query.ts";
import SaleForm from "./SaleForm.vue";
import SalePanel from "./SalePanel.vue";
import { stateOf } from "./sale-state.ts";

const props = defineProps<{
  campaignId: string;
  shiftId: string | undefined;
  channels: readonly ("email" | "phone")[];
}>();
const emit = defineEmits<{ changed: [] }>();

const path = { id: props.campaignId };
// In the address, so that a reload comes back to the same sale.
const saleNo = useQuery("sale");
const performance = useLoad(() => api.get("/v1/campaigns/{id}", { path }), { everyMs: 3000 });
const sales = usePages(
  (query) => api.get("/v1/admin/campaigns/{id}/box-office/sales", { path, query }),
  () => props.shiftId,
  5000,
);
const holds = computed(() => sales.load.data?.data.filter(({ status }) => status === "held") ?? []);
watch(saleNo, () => Promise.all([sales.load.reload(), performance.reload()]));

function open({ no }: Order): void {
  saleNo.value = no;
}

function refresh(): void {
  emit("changed");
  void sales.load.reload();
}
</script>

<template>
  <SalePanel
    v-if="saleNo"
    :key="saleNo"
    :campaign-id="campaignId"
    :no="saleNo"
    @changed="refresh"
    @close="saleNo = ''"
  />
  <LoadState v-else v-slot="{ data: campaign }" :load="performance">
    <p v-for="order in holds" :key="order.no" class="card row spread">
      {{ t("till.waiting", { amount: money(order.amount, order.currency) }) }}
      <el-button type="primary" @click="open(order)">{{ t("till.resume") }}</el-button>
    </p>
    <SaleForm :campaign="campaign" :channels="channels" @held="open" />
  </LoadState>
  <section>
    <h2>{{ t("till.ownSales") }}</h2>
    <div class="stack">
      <PagedTable :pages="sales" :label="t('till.ownSales')" :empty="t('till.noSales')">
        <template #head>
          <th>{{ t("till.time") }}</th>
          <th class="number">{{ t("tickets.tickets") }}</th>
          <th class="number">{{ t("orders.amount") }}</th>
          <th>{{ t("general.status") }}</th>
        </template>
        <template #default="{ row }">
          <td>
            <el-button link type="primary" @click="open(row)">{{
              exactTime(row.createdAt)
            }}</el-button>
          </td>
          <td class="number">{{ count(row.places?.length ?? 0) }}</td>
          <td class="number">{{ money(row.amount, row.currency) }}</td>
          <td>{{ stateOf(row) }}</td>
        </template>
      </PagedTable>
    </div>
  </section>
</template>
