<script setup lang="ts">
import { ref } from "vue";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import FormDialog from "../forms/FormDialog.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import type { UnknownPayment } from "./records.ts";

const props = defineProps<{ payment: UnknownPayment }>();
const emit = defineEmits<{ close: [] }>();
const submission = useSubmit();
const note = ref("");

async function settle(): Promise<void> {
  const settled = await submission.run(() =>
    api.post("/v1/admin/unknown-payments/{id}/settle", {
      path: { id: props.payment.id },
      body: { note: note.value.trim() || undefined },
    }),
  );
  if (settled) emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('unknownPayments.settleTitle')"
    :action="t('unknownPayments.settle')"
    :submission="submission"
    @submit="settle"
    @close="emit('close')"
  >
    <p>
      {{ t("unknownPayments.settleWarning", { amount: money(payment.amount, payment.currency) }) }}
    </p>
    <TextField v-model="note" :label="t('unknownPayments.note')" maxlength="500" />
  </FormDialog>
</template>
