<script setup lang="ts">
import type { Order } from "rushgate/client";
import { ref } from "vue";
import { api } from "../../api/client.ts";
import { newKey } from "../../api/new-key.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ close: [] }>();

const submission = useSubmit();
const reference = newKey();
const isCode = props.order.prize?.delivery === "code";
// One that has been sent is no longer on the shelf.
const restock = ref(!isCode && props.order.status === "confirmed");

async function takeBack(): Promise<void> {
  const [path, body] = [{ no: props.order.no }, { restock: restock.value, reference }];
  if (await submission.run(() => api.post("/v1/admin/orders/{no}/refund", { path, body })))
    emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('winners.takeBack')"
    :action="t('winners.takeBack')"
    :submission="submission"
    is-dangerous
    @submit="takeBack"
    @close="emit('close')"
  >
    <p>{{ t("winners.takeBackLead") }}</p>
    <p v-if="isCode">{{ t("winners.codeStays") }}</p>
    <el-checkbox v-else v-model="restock">{{ t("winners.restock") }}</el-checkbox>
  </FormDialog>
</template>
