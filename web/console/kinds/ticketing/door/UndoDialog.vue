<script setup lang="ts">
import { ref } from "vue";
import { api } from "../../../api/client.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import { seatName } from "../tickets/seat-name.ts";
import { type DoorTicket, type Scan, toScan } from "./scan.ts";

const props = defineProps<{ performanceId: string; ticket: DoorTicket }>();
const emit = defineEmits<{ done: [scan: Scan]; close: [] }>();
const submission = useSubmit();
const reason = ref(t("door.usualReason"));

async function undo(): Promise<void> {
  const { id: ticketId, usedAt } = props.ticket;
  const scan = await submission.send(
    (fields) => ({
      ticketId,
      usedAt: usedAt ?? undefined,
      reason: fields.text("reason", reason.value),
    }),
    async (body) => {
      const path = { id: props.performanceId };
      const result = await api.post("/v1/admin/campaigns/{id}/check-ins/undo", { path, body });
      // A refusal with a verdict says what has become of the ticket, which the panel shows.
      if (!result.ok && !result.problem.verdict) return result;
      return { ok: true, data: toScan({ ticketId }, result) };
    },
  );
  if (scan) emit("done", scan);
}
</script>

<template>
  <FormDialog
    :title="t('door.undoTitle')"
    :action="t('door.undoAction')"
    :submission="submission"
    :explanations="{ unreachable: 'door.undoNeedsNetwork' }"
    @submit="undo"
    @close="emit('close')"
  >
    <p class="typed">
      <strong>{{ ticket.name }}</strong> {{ ticket.tier }} · {{ seatName(ticket.seat) }}
    </p>
    <p>{{ t("door.undoEffect") }}</p>
    <TextField
      v-model="reason"
      :label="t('door.reason')"
      :error="submission.errors.reason"
      maxlength="500"
    />
  </FormDialog>
</template>
