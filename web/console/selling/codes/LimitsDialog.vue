<script setup lang="ts">
import { ref } from "vue";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { changesBetween, sendChanges } from "../../forms/changes.ts";
import FormDialog from "../../forms/FormDialog.vue";
import { FieldReader } from "../../forms/field-reader.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { limitsFormOf, type PromoCode, readLimits } from "./code-form.ts";
import LimitFields from "./LimitFields.vue";

const props = defineProps<{ campaign: FullCampaign; code: PromoCode }>();
const emit = defineEmits<{ done: []; close: [] }>();

const { id, timeZone } = props.campaign;
const { code } = props.code;
const submission = useSubmit();
const form = ref(limitsFormOf(props.code, timeZone));
const before = readLimits(new FieldReader(), form.value, timeZone);

async function save(): Promise<void> {
  const done = await submission.send(
    (fields) => changesBetween(before, readLimits(fields, form.value, timeZone)),
    sendChanges((limits) =>
      api.patch("/v1/admin/campaigns/{id}/promo-codes", {
        path: { id },
        body: { code, ...limits },
      }),
    ),
  );
  if (!done) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('promo.limitsOf', { code })"
    :action="t('general.save')"
    :submission="submission"
    @submit="save"
    @close="emit('close')"
  >
    <LimitFields v-model="form" :errors="submission.errors" :time-zone="timeZone" />
  </FormDialog>
</template>
