<script setup lang="ts">
import { Printer } from "@element-plus/icons-vue";
import type { Order } from "rushgate/client";
import QrCode from "../../../../shared/QrCode.vue";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import { t } from "../../../messages/translate.ts";
import { lineName } from "../../../orders/lines.ts";
import { startOf } from "../shows/show.ts";
import { seatName, spacedCode } from "./seat-name.ts";

defineProps<{ order: Order; campaign: FullCampaign }>();

const print = (): void => window.print();
</script>

<template>
  <div class="halves ticket-sheet">
    <article v-for="{ code = '', ...ticket } in order.tickets" :key="ticket.id" class="card">
      <QrCode :text="code" :label="t('tickets.qrCode', { code })" />
      <div class="typed">
        <h2>{{ campaign.title }}</h2>
        <p>{{ startOf(campaign) }}</p>
        <p>{{ campaign.rules.venue }}</p>
        <p><strong>{{ lineName(order.lines, ticket) }} · {{ seatName(ticket.seat) }}</strong></p>
        <p>{{ ticket.name }} {{ ticket.document }}</p>
        <code>{{ spacedCode(code) }}</code>
      </div>
    </article>
  </div>
  <div><el-button :icon="Printer" @click="print">{{ t("tickets.print") }}</el-button></div>
</template>

<style>
.ticket-sheet article {
  display: grid;
  grid-template-columns: 132px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  break-inside: avoid;
}

.ticket-sheet h2 {
  margin-bottom: 4px;
}

/* While the tickets are shown, they are all that is printed. */
@media print {
  .frame:has(.ticket-sheet) > header,
  main:has(.ticket-sheet) > :not(.ticket-sheet),
  body:has(.ticket-sheet) > .el-message {
    display: none;
  }

  #app .frame:has(.ticket-sheet) {
    display: block;
  }
}
</style>
