<script setup lang="ts">
import { computed, ref } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import FormDialog from "../../forms/FormDialog.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { type FullCampaign, stockOf } from "../campaign.ts";
import { kinds } from "../kinds.ts";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ done: []; close: [] }>();
const submission = useSubmit();
const { cancelsFulfilled = false } = kinds[props.campaign.kind];
const refundFulfilled = ref(cancelsFulfilled);
const typedTitle = ref("");
const stock = computed(() => stockOf(props.campaign.items));

/** Spacing and full-width forms cannot be told apart on the page. */
function loosely(text: string): string {
  return text.normalize("NFKC").replace(/\s/g, "");
}

async function cancel(): Promise<void> {
  const { id, title } = props.campaign;
  const done = await submission.send(
    (fields) => {
      if (loosely(typedTitle.value) !== loosely(title)) {
        fields.refuse("title", t("cancellation.wrongTitle", { title }));
      }
      return { refundFulfilled: refundFulfilled.value };
    },
    (body) => api.post("/v1/admin/campaigns/{id}/cancel", { path: { id }, body }),
  );
  if (done) emit("done");
}
</script>

<template>
  <FormDialog
    :title="t('cancellation.title')"
    :action="t('cancellation.start')"
    :submission="submission"
    is-dangerous
    @submit="cancel"
    @close="emit('close')"
  >
    <el-alert type="error" :title="t('cancellation.warning')" :closable="false" show-icon />
    <p>{{ t("cancellation.effect") }}</p>
    <strong>{{
      t("cancellation.stock", { sold: count(stock.sold), held: count(stock.held) })
    }}</strong>
    <SwitchField
      v-if="!cancelsFulfilled"
      v-model="refundFulfilled"
      :label="t('cancellation.refundFulfilled')"
      :hint="t('cancellation.refundFulfilledHint')"
    />
    <TextField
      v-model="typedTitle"
      :label="t('cancellation.typeTitle')"
      :hint="campaign.title"
      :error="submission.errors.title"
      autocomplete="off"
    />
  </FormDialog>
</template>
