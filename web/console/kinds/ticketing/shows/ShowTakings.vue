<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import type { Answer, Result } from "rushgate/client";
import { computed } from "vue";
import { count, money } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import DataTable from "../../../ui/DataTable.vue";
import LoadState from "../../../ui/LoadState.vue";
import { type Night, startOf } from "./show.ts";

type Sale = Omit<Answer<"getSales">["items"][number], "key"> & { night: Night; isRest?: true };

const props = defineProps<{ nights: readonly Night[] }>();

/** One night at a time, because each answer reads all of that night's orders. */
async function readSales(): Promise<Result<Sale[]>> {
  const sales: Sale[] = [];
  for (const night of props.nights) {
    const result = await api.get("/v1/admin/campaigns/{id}/sales", { path: { id: night.id } });
    if (!result.ok) return result;
    sales.push(...result.data.items.map((item) => ({ ...item, night })));
    const amount = result.data.shipping - result.data.refundedAlone;
    if (amount !== 0)
      sales.push({ name: t("shows.rest"), sold: 0, free: 0, amount, night, isRest: true });
  }
  return { ok: true, data: sales };
}

const load = useLoad(readSales, { key: () => props.nights.map(({ id }) => id) });
const sales = computed(() => load.data ?? []);
// By name, since nights that were not copied from one another can give one key to different tiers.
const tiers = computed(() => [...new Set(sales.value.map(({ name }) => name))]);

/** Of one night and tier, or of all where either is left out. Currencies are never added together. */
function sumOf(night?: Night, tier?: string): string[] {
  const some = sales.value.filter(
    (sale) => (!night || sale.night.id === night.id) && (tier === undefined || sale.name === tier),
  );
  if (some.length === 0) return ["—"];
  const amounts = new Map<string, number>();
  for (const sale of some) {
    amounts.set(sale.night.currency, (amounts.get(sale.night.currency) ?? 0) + sale.amount);
  }
  const units = (name: "sold" | "free"): number => some.reduce((sum, sale) => sum + sale[name], 0);
  const total = Array.from(amounts, ([currency, amount]) => money(amount, currency)).join(" + ");
  if (some.every(({ isRest }) => isRest)) return [total];
  return [
    total,
    t(units("free") > 0 ? "shows.soldAndFree" : "shows.sold", {
      sold: count(units("sold")),
      free: count(units("free")),
    }),
  ];
}
</script>

<template>
  <div class="row spread">
    <div>
      <h2>{{ t("tab.takings") }}</h2>
      <p class="muted">{{ t("shows.takingsLead") }}</p>
    </div>
    <el-button :icon="Refresh" @click="load.reload()">{{ t("general.refresh") }}</el-button>
  </div>
  <LoadState :load="load">
    <DataTable :label="t('tab.takings')">
      <template #head>
        <th>{{ t("door.performance") }}</th>
        <th v-for="tier in tiers" :key="tier" class="number">{{ tier }}</th>
        <th class="number">{{ t("orders.total") }}</th>
      </template>
      <tr v-for="night in [...nights, undefined]" :key="night?.id ?? ''" :class="{ sum: !night }">
        <td>{{ night ? startOf(night) : t("orders.total") }}</td>
        <td
          v-for="(tier, index) in [...tiers, undefined]"
          :key="index"
          class="number"
          :class="{ sum: tier === undefined }"
        >
          <p v-for="(line, at) in sumOf(night, tier)" :key="at" :class="{ muted: at > 0 }">
            {{ line }}
          </p>
        </td>
      </tr>
    </DataTable>
  </LoadState>
</template>

<style scoped>
h2 {
  margin: 0;
}

.sum {
  font-weight: 600;
}

.muted {
  font-weight: 400;
}
</style>
