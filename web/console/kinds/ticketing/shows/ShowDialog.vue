<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../../api/client.ts";
import { changesBetween, sendChanges } from "../../../forms/changes.ts";
import { unlessCrossed } from "../../../forms/crossed-edits.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import type { FieldReader } from "../../../forms/field-reader.ts";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import PicturesField from "../../../pictures/PicturesField.vue";

type Show = Answer<"createShow">;

/** Edits `show`. Without it, creates one. */
const props = defineProps<{ show?: Show }>();
const emit = defineEmits<{ done: [id: string]; close: [] }>();

const { id, title = "", description = "", poster = null } = props.show ?? {};
const submission = useSubmit();
const form = reactive({ title, description, posters: poster ? [poster] : [] });

function read(fields: FieldReader): Pick<Show, "title" | "description" | "poster"> {
  return {
    title: fields.text("title", form.title),
    description: form.description,
    poster: form.posters[0] ?? null,
  };
}

async function save(): Promise<void> {
  const savedId = id
    ? (await submission.send(
        (fields) => changesBetween({ title, description, poster }, read(fields)),
        sendChanges(
          unlessCrossed({
            read: () => api.get("/v1/admin/shows/{id}", { path: { id } }),
            changesIn: (stored) => changesBetween<object>({ title, description, poster }, stored),
            send: (body) => api.patch("/v1/admin/shows/{id}", { path: { id }, body }),
          }),
        ),
      )) && id
    : (await submission.send(read, (body) => api.post("/v1/admin/shows", { body })))?.id;
  if (!savedId) return;
  emit("done", savedId);
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(show ? 'shows.edit' : 'shows.new')"
    :action="t('general.save')"
    :submission="submission"
    @submit="save"
    @close="emit('close')"
  >
    <div>
      <TextField
        v-model="form.title"
        :label="t('shows.title')"
        :error="submission.errors.title"
        maxlength="200"
      />
      <TextField
        v-model="form.description"
        :label="t('shows.description')"
        :error="submission.errors.description"
        type="textarea"
        :rows="4"
        maxlength="10000"
      />
      <PicturesField
        v-model="form.posters"
        :label="t('shows.poster')"
        :error="submission.errors.poster"
        :max="1"
      />
    </div>
  </FormDialog>
</template>
