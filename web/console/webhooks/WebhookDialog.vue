<script setup lang="ts">
import { reactive } from "vue";
import { api } from "../api/client.ts";
import ChoicesField from "../forms/ChoicesField.vue";
import { changesBetween, sendChanges } from "../forms/changes.ts";
import { unlessCrossed } from "../forms/crossed-edits.ts";
import FormDialog from "../forms/FormDialog.vue";
import type { FieldReader } from "../forms/field-reader.ts";
import SwitchField from "../forms/SwitchField.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import { eventTypes, type SwitchName, type Webhook, webhookSwitches } from "./webhook.ts";

type Terms = Pick<Webhook, "url" | "description" | "events"> & Partial<Pick<Webhook, SwitchName>>;

/** Without a `webhook`, it adds one, and `done` carries its secret. */
const props = defineProps<{ webhook?: Webhook }>();
const emit = defineEmits<{ done: [secret?: string]; close: [] }>();
const submission = useSubmit();

const original = props.webhook;
const form = reactive({
  url: original?.url ?? "",
  description: original?.description ?? "",
  wantsAll: !original?.events,
  events: [...(original?.events ?? [])],
  switches: Object.fromEntries(
    webhookSwitches().map(({ name }) => [name, original?.[name] ?? false]),
  ) as Record<SwitchName, boolean>,
});

function readTerms(fields: FieldReader): Terms {
  const events = form.wantsAll ? null : form.events;
  if (events?.length === 0) fields.refuse("events", t("keys.needsScope"));
  return {
    url: fields.text("url", form.url),
    description: form.description.trim(),
    events,
    ...form.switches,
  };
}

async function add(): Promise<void> {
  const added = await submission.send(readTerms, (body) =>
    api.post("/v1/admin/webhooks", { body }),
  );
  if (added) emit("done", added.secret);
}

async function edit({ id, ...before }: Webhook): Promise<void> {
  const saved = await submission.send(
    (fields) => changesBetween<Terms>(before, readTerms(fields)),
    sendChanges(
      unlessCrossed({
        read: () => api.get("/v1/admin/webhooks"),
        changesIn: ({ data }) =>
          changesBetween<Terms>(before, data.find((each) => each.id === id) ?? before),
        send: (body) => api.patch("/v1/admin/webhooks/{id}", { path: { id }, body }),
      }),
    ),
  );
  if (saved) emit("done");
}
</script>

<template>
  <FormDialog
    :title="t(original ? 'webhooks.edit' : 'webhooks.add')"
    :action="t('general.save')"
    :submission="submission"
    :explanations="{ limit_reached: 'webhooks.tooMany' }"
    @submit="original ? edit(original) : add()"
    @close="emit('close')"
  >
    <div>
      <TextField
        v-model="form.url"
        :label="t('webhooks.url')"
        :hint="t('webhooks.urlHint')"
        :error="submission.errors.url"
        inputmode="url"
        maxlength="2000"
      />
      <TextField
        v-model="form.description"
        :label="t('webhooks.description')"
        :hint="t('general.optional')"
        :error="submission.errors.description"
        maxlength="200"
      />
      <el-checkbox v-model="form.wantsAll">{{ t("webhooks.wantsAll") }}</el-checkbox>
      <ChoicesField
        v-if="!form.wantsAll"
        v-model="form.events"
        :label="t('webhooks.events')"
        :error="submission.errors.events"
        :codes="eventTypes()"
        :meaning-of="(type) => t(`event.${type}`)"
        in-columns
      />
      <SwitchField
        v-for="{ name, label, hint } in webhookSwitches()"
        :key="name"
        v-model="form.switches[name]"
        :label="t(label)"
        :hint="t(hint)"
      />
    </div>
  </FormDialog>
</template>
