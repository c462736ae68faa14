<script setup lang="ts">
import { computed, reactive } from "vue";
import { subjects } from "../../../src/core/fairness.ts";
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import FormDialog from "../forms/FormDialog.vue";
import FormField from "../forms/FormField.vue";
import type { FieldReader } from "../forms/field-reader.ts";
import SelectField from "../forms/SelectField.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";
import FoundPeople from "../people/FoundPeople.vue";
import PersonLink from "../people/PersonLink.vue";
import ReasonField from "../people/ReasonField.vue";
import { useNamedPeople } from "../people/use-named-people.ts";
import { notify } from "../ui/notify.ts";
import type { Block, Suspect } from "./block.ts";

/** Without a suspect, it asks whom to block. */
const { suspect } = defineProps<{ suspect?: Suspect }>();
const emit = defineEmits<{ done: []; close: [] }>();

const maxValues = 1000;
const hoursOf = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24, ever: null };
const terms = Object.keys(hoursOf) as (keyof typeof hoursOf)[];
const submission = useSubmit();
const form = reactive({
  subject: suspect?.subject ?? "user",
  values: "",
  mode: "open" as Block["mode"],
  term: "day" as keyof typeof hoursOf,
  reason: suspect?.reason ?? "",
});
const named = useNamedPeople(() => (form.subject === "user" ? form.values.split("\n") : []));
let sentValues: string[] = [];

/** The server names a bad value by its place in the list. */
const valuesError = computed(() => {
  for (const [field, fault] of Object.entries(submission.errors)) {
    const index = /^values\[(\d+)\]/.exec(field)?.[1];
    if (index) return t("blocks.badValue", { value: sentValues[Number(index)] ?? "", fault });
  }
  return submission.errors.values;
});

function readValues(fields: FieldReader): string[] {
  // An id may have a comma or a space in it, but an address cannot.
  const typed = fields
    .text("values", form.values)
    .split(form.subject === "address" ? /[\s,，]/ : "\n");
  sentValues = [...new Set(typed.map((value) => value.trim()))].filter(Boolean);
  if (sentValues.length > maxValues)
    fields.refuse("values", t("blocks.tooMany", { max: count(maxValues) }));
  return named.read(fields, "values", sentValues);
}

async function block(): Promise<void> {
  await named.lookUp();
  const hours = hoursOf[form.term];
  const added = await submission.send(
    (fields) => ({
      subject: form.subject,
      values: suspect ? [suspect.value] : readValues(fields),
      mode: form.mode,
      reason: fields.text("reason", form.reason),
      expiresAt:
        hours === null ? null : new Date(api.clock.now() + hours * 3_600_000).toISOString(),
    }),
    (body) => api.post("/v1/admin/blocks", { body }),
  );
  if (!added) return;
  notify(t("blocks.added"));
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(suspect ? 'blocks.block' : 'blocks.add')"
    :action="t('blocks.block')"
    :submission="submission"
    is-dangerous
    @submit="block"
    @close="emit('close')"
  >
    <dl v-if="suspect" class="facts">
      <dt>{{ t(`subject.${suspect.subject}`) }}</dt>
      <dd class="typed">
        <PersonLink v-if="suspect.subject === 'user'" :user-id="suspect.value" is-plain />
        <template v-else>{{ suspect.value }}</template>
      </dd>
    </dl>
    <el-radio-group v-else v-model="form.subject" :aria-label="t('detail.subject')">
      <el-radio v-for="subject in subjects" :key="subject" :value="subject">{{
        t(`subject.${subject}`)
      }}</el-radio>
    </el-radio-group>
    <p v-if="form.subject === 'address'" class="muted">{{ t("blocks.sharedAddress") }}</p>
    <div>
      <TextField
        v-if="!suspect"
        v-model="form.values"
        :label="t(`blocks.values.${form.subject}`)"
        :hint="t(form.subject === 'address' ? 'blocks.rangesHint' : 'blocks.valuesHint')"
        :error="valuesError"
        type="textarea"
        :rows="3"
      />
      <FoundPeople v-if="!suspect && form.subject === 'user'" :named="named" />
      <ReasonField v-model="form.reason" :error="submission.errors.reason" />
      <FormField :label="t('detail.mode')" :hint="t(`blocks.${form.mode}Meaning`)">
        <el-radio-group v-model="form.mode" :validate-event="false">
          <el-radio v-for="mode in ['open', 'silent'] as const" :key="mode" :value="mode">{{
            t(`blockMode.${mode}`)
          }}</el-radio>
        </el-radio-group>
      </FormField>
      <SelectField
        v-model="form.term"
        :label="t('blocks.lasts')"
        :options="terms.map((value) => ({ value, label: t(`blocks.term.${value}`) }))"
      />
    </div>
  </FormDialog>
</template>
