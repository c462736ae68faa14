<script setup lang="ts">
import type { Order } from "rushgate/client";
import FormField from "../../../forms/FormField.vue";
import { t } from "../../../messages/translate.ts";
import { lineName } from "../../../orders/lines.ts";
import { exactTime } from "../../../ui/times.ts";
import { refundableTickets } from "./refundable-tickets.ts";
import { seatName, spacedCode } from "./seat-name.ts";

type Ticket = ReturnType<typeof refundableTickets>[number];

const props = defineProps<{
  order: Order;
  error?: string;
  isDisabled: boolean;
}>();
const ids = defineModel<string[]>({ required: true });

function aboutOf({ id, name, transferred, ...ticket }: Ticket): string {
  const { code, usedAt } = props.order.tickets?.find((own) => own.id === id) ?? {};
  return [
    lineName(props.order.lines, ticket),
    name,
    transferred && t("tickets.transferred"),
    code && spacedCode(code),
    usedAt && t("tickets.used", { time: exactTime(usedAt) }),
  ]
    .filter(Boolean)
    .join(" · ");
}
</script>

<template>
  <FormField :label="t('tickets.tickets')" :error="error">
    <el-checkbox-group v-model="ids" class="choices" :disabled="isDisabled" :validate-event="false">
      <el-checkbox v-for="ticket in refundableTickets(order)" :key="ticket.id" :value="ticket.id">
        {{ seatName(ticket.seat) }}
        <span class="meaning muted">{{ aboutOf(ticket) }}</span>
      </el-checkbox>
    </el-checkbox-group>
  </FormField>
</template>
