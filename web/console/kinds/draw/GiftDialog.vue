<script setup lang="ts">
import type { Item, Result } from "rushgate/client";
import { reactive } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { newKey } from "../../api/new-key.ts";
import { useLoad } from "../../api/use-load.ts";
import FormDialog from "../../forms/FormDialog.vue";
import SelectField from "../../forms/SelectField.vue";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import PersonLink from "../../people/PersonLink.vue";
import ReasonField from "../../people/ReasonField.vue";
import LoadState from "../../ui/LoadState.vue";
import { notify } from "../../ui/notify.ts";
import DrawChoice from "./DrawChoice.vue";

const props = defineProps<{ userId: string }>();
const emit = defineEmits<{ done: []; close: [] }>();

const submission = useSubmit();
const reference = newKey();
const form = reactive({ campaignId: "", item: "", reason: "" });

const draw = useLoad(
  async (): Promise<Result<{ items: Item[] }>> =>
    form.campaignId
      ? api.get("/v1/admin/campaigns/{id}", { path: { id: form.campaignId } })
      : { ok: true, data: { items: [] } },
  { key: () => form.campaignId },
);

function optionOf({ key, name, available }: Item): { value: string; label: string } {
  return { value: key, label: t("gift.option", { name, available: count(available) }) };
}

async function give(): Promise<void> {
  const given = await submission.send(
    (fields) => ({
      id: fields.text("campaignId", form.campaignId),
      item: fields.text("item", form.item),
      reason: fields.text("reason", form.reason),
      userId: props.userId,
      reference,
    }),
    ({ id, ...body }) => api.post("/v1/admin/campaigns/{id}/gifts", { path: { id }, body }),
  );
  if (!given) return;
  notify(t("gift.done"));
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('gift.give')"
    :action="t('gift.give')"
    :submission="submission"
    :explanations="{ key_reused: 'people.alreadySent' }"
    @submit="give"
    @close="emit('close')"
  >
    <p class="typed"><PersonLink :user-id="userId" is-plain /></p>
    <p>{{ t("gift.lead") }}</p>
    <div>
      <DrawChoice
        v-model="form.campaignId"
        except="draft"
        :error="submission.errors.campaignId"
        @update:model-value="form.item = ''"
      />
      <LoadState v-slot="{ data }" :load="draw">
        <SelectField
          v-model="form.item"
          :label="t('prizes.item')"
          :error="submission.errors.item"
          :options="data.items.map(optionOf)"
          :disabled="!form.campaignId"
        />
      </LoadState>
      <ReasonField v-model="form.reason" :error="submission.errors.reason" />
    </div>
  </FormDialog>
</template>
