<script setup lang="ts">
import type { Item, Result } from "rushgate/client";
import { ref } from "vue";
import { api } from "../../api/client.ts";
import FormDialog from "../../forms/FormDialog.vue";
import TextField from "../../forms/TextField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { type FullCampaign, maxStock } from "../campaign.ts";
import { say } from "../kinds.ts";

const props = defineProps<{ campaign: FullCampaign; item: Item }>();
const emit = defineEmits<{ done: []; close: [] }>();
const submission = useSubmit();
const units = ref("");
/** An attempt that may have taken effect. Sending it again cannot add the units twice. */
let unanswered: { expectedStock: number; stock: number } | undefined;

async function add(added: number): Promise<Result<Item>> {
  const path = { id: props.campaign.id, key: props.item.key };
  if (!unanswered || unanswered.stock - unanswered.expectedStock !== added) {
    // The API sets a total, and someone else may have changed it since this dialog opened.
    const fresh = await api.get("/v1/admin/campaigns/{id}/items/{key}", { path });
    if (!fresh.ok) return fresh;
    unanswered = { expectedStock: fresh.data.total, stock: fresh.data.total + added };
  }
  const body = unanswered;
  const result = await api.patch("/v1/admin/campaigns/{id}/items/{key}", { path, body });
  if (!result.ok && result.problem.status >= 400 && result.problem.status < 500)
    unanswered = undefined;
  return result;
}

async function restock(): Promise<void> {
  if (!(await submission.send((fields) => fields.whole("stock", units.value, 1, maxStock), add)))
    return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('items.restockTitle', { name: item.name })"
    :action="t('items.restock')"
    :submission="submission"
    :explanations="{ wrong_state: 'items.restockConflict' }"
    @submit="restock"
    @close="emit('close')"
  >
    <TextField
      v-model="units"
      :label="t('items.unitsToAdd')"
      :hint="say(campaign, 'items.restockHint')"
      :error="submission.errors.stock"
      inputmode="numeric"
    />
  </FormDialog>
</template>
