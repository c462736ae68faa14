<script setup lang="ts">
import type { Result, Schema } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../../api/client.ts";
import { newKey } from "../../../api/new-key.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import type { FieldReader } from "../../../forms/field-reader.ts";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import PersonLink from "../../../people/PersonLink.vue";
import { notify } from "../../../ui/notify.ts";
import { seatName } from "./seat-name.ts";

export type TicketAction = "resend" | "reissue" | "rename";

const props = defineProps<{ ticket: Schema<"OwnedTicket">; action: TicketAction }>();
const emit = defineEmits<{ close: [] }>();

const { id: ticketId, orderNo: no, name, document } = props.ticket;
const submission = useSubmit();
const form = reactive({ name: name ?? "", document: "" });
const key = newKey();

function readHolder(fields: FieldReader): { name: string; document?: string } {
  return { name: fields.text("name", form.name), document: form.document.trim() || undefined };
}

async function rename(holder: ReturnType<typeof readHolder>): Promise<Result<object>> {
  const body = { ticketId, ...holder };
  return api.post("/v1/admin/orders/{no}/tickets/rename", { path: { no }, body });
}

const input = { path: { no }, body: { ticketId } };
const sends: Record<TicketAction, () => Promise<object | undefined>> = {
  resend: () => submission.run(() => api.post("/v1/admin/orders/{no}/tickets/resend", input)),
  reissue: () =>
    submission.run(() => api.post("/v1/admin/orders/{no}/tickets/reissue", { ...input, key })),
  rename: () =>
    submission.send((fields) => {
      const holder = readHolder(fields);
      if (holder.name === name && !holder.document) fields.refuse("name", t("tickets.unchanged"));
      return holder;
    }, rename),
};

async function send(): Promise<void> {
  if (!(await sends[props.action]())) return;
  notify(t(`ticketAction.${props.action}Done`));
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(`ticketAction.${action}Title`)"
    :action="t(`ticketAction.${action}`)"
    :submission="submission"
    :is-dangerous="action === 'reissue'"
    :explanations="{
      wrong_state: action === 'resend' ? 'tickets.unreachable' : 'tickets.gone',
      not_found: 'tickets.gone',
      limit_reached: 'tickets.documentUsed',
    }"
    @submit="send"
    @close="emit('close')"
  >
    <p class="typed">
      <strong>{{ seatName(ticket.seat) }}</strong> · {{ ticket.tier }} ·
      <PersonLink :user-id="ticket.userId" is-plain />
    </p>
    <p>{{ t(`ticketAction.${action}Effect`) }}</p>
    <template v-if="action === 'rename'">
      <TextField
        v-model="form.name"
        :label="t('tickets.name')"
        :error="submission.errors.name"
        maxlength="100"
      />
      <TextField
        v-if="document"
        v-model="form.document"
        :label="t('tickets.document')"
        :hint="t('tickets.documentHint', { document })"
        :error="submission.errors.document"
        maxlength="64"
        autocomplete="off"
      />
    </template>
  </FormDialog>
</template>
