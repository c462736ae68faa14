<script setup lang="ts">
import type { Order, Schema } from "rushgate/client";
import { computed, ref, shallowRef, watch } from "vue";
import { ticketIdAt } from "../../../../../src/kinds/ticketing/rules/ticket-id-at.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { useLoad } from "../../../api/use-load.ts";
import { t } from "../../../messages/translate.ts";
import { lineName } from "../../../orders/lines.ts";
import { personLabel } from "../../../people/directory.ts";
import PersonLink from "../../../people/PersonLink.vue";
import DataTable from "../../../ui/DataTable.vue";
import LoadState from "../../../ui/LoadState.vue";
import { exactTime } from "../../../ui/times.ts";
import { seatName, spacedCode } from "./seat-name.ts";
import TicketDialog, { type TicketAction } from "./TicketDialog.vue";
import TicketSheet from "./TicketSheet.vue";

type Ticket = Schema<"OwnedTicket">;

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ changed: [] }>();

const actions: TicketAction[] = ["resend", "reissue", "rename"];
const isShown = ref(false);
const chosen = shallowRef<{ ticket: Ticket; action: TicketAction }>();
const performance = useLoad(
  () => api.get("/v1/admin/campaigns/{id}", { path: { id: props.order.campaignId } }),
  { key: () => props.order.campaignId },
);
const owned = useLoad(
  () => api.get("/v1/admin/orders/{no}/tickets", { path: { no: props.order.no } }),
  // The order does not show what happens to a ticket once it is someone else's.
  { key: () => props.order.no, everyMs: 5000 },
);
watch(() => JSON.stringify([props.order.places, props.order.tickets]), owned.reload);

/** Its tickets are void from the cancellation on, which is before their refund. */
const isCancelled = computed(() => !!performance.data?.cancelledAt);

const rows = computed(() =>
  (props.order.places ?? []).map((place, at) => {
    const ticket = owned.data?.tickets.find(({ id }) => id === ticketIdAt(props.order.no, at));
    const isValid = !place.refunded && !isCancelled.value;
    return { ...place, ...ticket, tier: lineName(props.order.lines, place), ticket, isValid };
  }),
);

function pdfOf({ userId }: Ticket): string {
  const url = api.urlOf("/v1/admin/orders/{no}/tickets.pdf", { no: props.order.no });
  return userId === props.order.userId ? url : `${url}?${new URLSearchParams({ userId })}`;
}

function describe({ at, fromUserId, toUserId }: Ticket["transfers"][number]): string {
  const [from, to] = [personLabel(fromUserId), personLabel(toUserId)];
  return t("tickets.transfer", { time: exactTime(at), from, to });
}

function closeDialog(): void {
  chosen.value = undefined;
  void owned.reload();
  emit("changed");
}
</script>

<template>
  <LoadState :load="owned">
    <DataTable :label="t('tickets.tickets')">
      <template #head>
        <th>{{ t("tickets.seat") }}</th>
        <th>{{ t("tickets.holder") }}</th>
        <th>{{ t("tickets.owner") }}</th>
        <th>{{ t("door.code") }}</th>
        <th>{{ t("general.status") }}</th>
        <th>{{ t("tickets.actions") }}</th>
      </template>
      <tr v-for="({ seat, tier, name, document, refunded, ticket, isValid }, at) in rows" :key="at">
        <td class="wraps">
          <p>{{ seatName(seat) }}</p>
          <p class="muted">{{ tier }}</p>
        </td>
        <td class="wraps">
          <p>{{ name ?? "—" }}</p>
          <p class="muted">{{ document }}</p>
        </td>
        <td class="wraps">
          <PersonLink :user-id="ticket?.userId ?? order.userId" />
          <p v-for="(transfer, nth) in ticket?.transfers" :key="nth" class="muted">
            {{ describe(transfer) }}
          </p>
        </td>
        <td><code>{{ ticket?.code && !refunded ? spacedCode(ticket.code) : "—" }}</code></td>
        <td v-if="refunded">{{ t("verdict.refunded") }}</td>
        <td v-else-if="ticket && isCancelled">{{ t("verdict.cancelled") }}</td>
        <td v-else-if="ticket?.usedAt">
          {{ t("tickets.used", { time: exactTime(ticket.usedAt) }) }}
        </td>
        <td v-else>{{ t(ticket ? "tickets.valid" : "tickets.unpaid") }}</td>
        <td>
          <div v-if="ticket && isValid" class="ticket-actions">
            <el-button
              v-for="action in can('orders:write') ? actions : []"
              :key="action"
              size="small"
              @click="chosen = { ticket, action }"
            >
              {{ t(`ticketAction.${action}`) }}
            </el-button>
            <el-button
              v-if="can('tickets:codes')"
              tag="a"
              size="small"
              :href="pdfOf(ticket)"
              :title="t('tickets.pdfHint')"
              target="_blank"
            >
              PDF
            </el-button>
          </div>
        </td>
      </tr>
    </DataTable>
  </LoadState>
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
  <TicketDialog v-if="chosen" v-bind="chosen" @close="closeDialog" />
</template>

<style scoped>
.ticket-actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}

.ticket-actions > * {
  margin: 0;
}
</style>
