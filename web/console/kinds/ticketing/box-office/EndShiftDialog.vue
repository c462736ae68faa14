<script setup lang="ts">
import { api } from "../../../api/client.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import type { Shift } from "./shift.ts";

const props = defineProps<{ shift: Shift }>();
const emit = defineEmits<{ ended: [shift: Shift]; close: [] }>();
const submission = useSubmit();

async function end(): Promise<void> {
  const path = { shiftId: props.shift.id };
  const ended = await submission.run(() =>
    api.post("/v1/admin/box-office/shifts/{shiftId}/end", { path }),
  );
  if (!ended) return;
  emit("ended", ended);
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('shift.end')"
    :action="t('shift.end')"
    :submission="submission"
    @submit="end"
    @close="emit('close')"
  >
    <p>{{ t("shift.endWarning", { cashier: shift.cashier }) }}</p>
  </FormDialog>
</template>
