<script setup lang="ts">
import { Printer } from "@element-plus/icons-vue";
import type { Order } from "rushgate/client";
import { ref } from "vue";
import { money } from "../../../../shared/format.ts";
import { language } from "../../../../shared/language.ts";
import { api } from "../../../api/client.ts";
import { useLoad } from "../../../api/use-load.ts";
import { useNow } from "../../../api/use-now.ts";
import { t } from "../../../messages/translate.ts";
import { lineName } from "../../../orders/lines.ts";
import OrderLines from "../../../orders/OrderLines.vue";
import LoadState from "../../../ui/LoadState.vue";
import { seatName } from "../tickets/seat-name.ts";
import PaymentForm from "./PaymentForm.vue";
import { stateOf } from "./sale-state.ts";

const props = defineProps<{ campaignId: string; no: string }>();
const emit = defineEmits<{ changed: []; close: [] }>();

const path = { id: props.campaignId, no: props.no };
// It is not polled, so the total cannot change between asking for the money and recording it.
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}/box-office/sales/{no}", { path }));
const pdfUrl = api.urlOf("/v1/admin/campaigns/{id}/box-office/sales/{no}/tickets.pdf", path);
const now = useNow();
const change = ref(0);

const isUnpaid = ({ status }: Order): boolean => status === "held" || status === "expired";

function holdNote({ holdUntil }: Order): string {
  const minutes = Math.ceil((Date.parse(holdUntil ?? "") - now.value) / 60_000);
  return minutes > 0 ? t("till.heldFor", { minutes }) : t("till.holdOver");
}

async function showPaid(changeDue: number): Promise<void> {
  change.value = changeDue;
  emit("changed");
  await load.reload();
}
</script>

<template>
  <LoadState v-slot="{ data: order }" :load="load">
    <div class="halves">
      <div class="stack">
        <OrderLines :order="order" />
        <ul class="card">
          <li v-for="(place, index) in order.places" :key="index">
            <strong>{{ seatName(place.seat) }}</strong>
            · {{ [lineName(order.lines, place), place.name].filter(Boolean).join(" · ") }}
          </li>
        </ul>
      </div>
      <section v-if="isUnpaid(order)" class="card">
        <h2>{{ t("till.toPay", { amount: money(order.amount, order.currency) }) }}</h2>
        <p class="card-lead">{{ holdNote(order) }}</p>
        <PaymentForm
          :order="order"
          @paid="showPaid"
          @cancelled="emit('close')"
          @refused="load.reload()"
        />
      </section>
      <section v-else class="card stack">
        <h2 role="status">{{ stateOf(order) }}</h2>
        <p v-if="order.status === 'cancelled'">{{ t("till.takeNothing") }}</p>
        <p v-else-if="!order.boxOffice?.method">{{ t("till.paidElsewhere") }}</p>
        <p v-if="change > 0" class="outcome row spread">
          <span>{{ t("till.change") }}</span>
          <strong>{{ money(change, order.currency) }}</strong>
        </p>
        <div class="row">
          <el-button
            v-if="order.boxOffice?.method && order.tickets?.length"
            tag="a"
            type="primary"
            :icon="Printer"
            :href="`${pdfUrl}?language=${language}`"
            target="_blank"
          >
            {{ t("tickets.print") }}
          </el-button>
          <el-button @click="emit('close')">{{ t("till.next") }}</el-button>
        </div>
      </section>
    </div>
  </LoadState>
  <div v-if="load.problem && !load.data">
    <el-button @click="emit('close')">{{ t("till.next") }}</el-button>
  </div>
</template>

<style scoped>
.halves {
  align-items: start;
}

h2 {
  margin-bottom: 4px;
  font-size: 22px;
}

ul {
  margin: 0;
  list-style: none;
  overflow-wrap: anywhere;
}
</style>
