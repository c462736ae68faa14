<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, ref } from "vue";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import { lineName } from "../../../orders/lines.ts";
import DataTable from "../../../ui/DataTable.vue";
import LoadState from "../../../ui/LoadState.vue";
import { exactTime } from "../../../ui/times.ts";
import { seatName, spacedCode } from "./seat-name.ts";
import TicketSheet from "./TicketSheet.vue";

const props = defineProps<{ order: Order }>();
const isShown = ref(false);
const performance = useLoad(
  () => api.get("/v1/admin/campaigns/{id}", { path: { id: props.order.campaignId } }),
  { key: () => props.order.campaignId },
);
/** Its tickets are void from the cancellation on, which is before their refund. */
const isCancelled = computed(() => !!performance.data?.cancelledAt);

/** The tickets are the places that are not refunded, in the same order. */
const rows = computed(() => {
  const tickets = [...(props.order.tickets ?? [])];
  return (props.order.places ?? []).map((place) => ({
    ...place,
    tier: lineName(props.order.lines, place),
    ticket: place.refunded ? undefined : tickets.shift(),
  }));
});
</script>

<template>
  <DataTable :label="t('tickets.tickets')">
    <template #head>
      <th>{{ t("tickets.seat") }}</th>
      <th>{{ t("tickets.holder") }}</th>
      <th>{{ t("door.code") }}</th>
      <th>{{ t("general.status") }}</th>
    </template>
    <tr v-for="({ seat, tier, name, document, refunded, ticket }, index) in rows" :key="index">
      <td class="wraps">
        <p>{{ seatName(seat) }}</p>
        <p class="muted">{{ tier }}</p>
      </td>
      <td class="wraps">
        <p>{{ name ?? "—" }}</p>
        <p class="muted">{{ document }}</p>
      </td>
      <td><code>{{ ticket?.code ? spacedCode(ticket.code) : "—" }}</code></td>
      <td v-if="refunded">{{ t("verdict.refunded") }}</td>
      <td v-else-if="ticket && isCancelled">{{ t("verdict.cancelled") }}</td>
      <td v-else-if="ticket?.usedAt">
        {{ t("tickets.used", { time: exactTime(ticket.usedAt) }) }}
      </td>
      <td v-else>{{ t(ticket ? "tickets.valid" : "tickets.unpaid") }}</td>
    </tr>
  </DataTable>
  <template v-if="!isCancelled && order.tickets?.some(({ code }) => code)">
    <div>
      <el-button :aria-expanded="isShown" @click="isShown = !isShown">
        {{ t(isShown ? "tickets.hide" : "tickets.show") }}
      </el-button>
    </div>
    <LoadState v-if="isShown" v-slot="{ data: campaign }" :load="performance">
      <TicketSheet :order="order" :campaign="campaign" />
    </LoadState>
  </template>
</template>
