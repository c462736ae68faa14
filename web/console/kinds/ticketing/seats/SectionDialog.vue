<script setup lang="ts">
import type { Body } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../../api/client.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import type { FieldReader } from "../../../forms/field-reader.ts";
import SelectField from "../../../forms/SelectField.vue";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t, type WordIn } from "../../../messages/translate.ts";
import { listedIn } from "./selection.ts";

const { campaign } = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ done: []; close: [] }>();

const tiers = campaign.items
  .filter(({ seated, total }) => seated || total === 0)
  .map(({ key, name }) => ({ value: key, label: name }));
const option = <Value extends WordIn<"numbering">>(
  value: Value,
): { value: Value; label: string } => ({ value, label: t(`numbering.${value}`) });
const numberings = (["consecutive", "odd_even", "odd", "even"] as const).map(option);
const sides = (["left", "right"] as const).map(option);
const submission = useSubmit();
const form = reactive({
  name: "",
  item: tiers[0]?.value ?? "",
  rows: "10",
  seatsPerRow: "20",
  firstRow: "1",
  numbering: "consecutive" as (typeof numberings)[number]["value"],
  numberFrom: "left" as (typeof sides)[number]["value"],
  aislesAfter: "",
});

function read(fields: FieldReader): Body<"addSection"> {
  const firstRow = form.firstRow.normalize("NFKC").trim().toUpperCase();
  if (!/^(\d{1,4}|[A-Z]{1,2})$/.test(firstRow)) fields.refuse("firstRow", t("design.firstRowHint"));
  if (form.item === "") fields.refuse("item", t("design.noTier"));
  const seatsPerRow = fields.whole("seatsPerRow", form.seatsPerRow, 1, 500);
  return {
    name: fields.text("name", form.name),
    item: form.item,
    rows: fields.whole("rows", form.rows, 1, 500),
    seatsPerRow,
    firstRow,
    numbering: form.numbering,
    numberFrom: form.numberFrom,
    aislesAfter: listedIn(form.aislesAfter).map((typed) =>
      fields.whole("aislesAfter", typed, 1, Math.max(1, seatsPerRow - 1)),
    ),
  };
}

async function add(): Promise<void> {
  const added = await submission.send(read, (body) =>
    api.post("/v1/admin/campaigns/{id}/sections", { path: { id: campaign.id }, body }),
  );
  if (!added) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('design.add')"
    :action="t('design.add')"
    :submission="submission"
    @submit="add"
    @close="emit('close')"
  >
    <div class="fields">
      <TextField
        v-model="form.name"
        :label="t('design.name')"
        :hint="t('design.nameHint')"
        :error="submission.errors.name"
        maxlength="100"
      />
      <SelectField
        v-model="form.item"
        :label="t('tiers.item')"
        :hint="tiers.length === 0 ? t('design.noTier') : undefined"
        :error="submission.errors.item"
        :options="tiers"
      />
      <TextField
        v-model="form.rows"
        :label="t('design.rows')"
        :error="submission.errors.rows"
        inputmode="numeric"
      />
      <TextField
        v-model="form.seatsPerRow"
        :label="t('design.seatsPerRow')"
        :error="submission.errors.seatsPerRow"
        inputmode="numeric"
      />
      <TextField
        v-model="form.firstRow"
        :label="t('design.firstRow')"
        :hint="t('design.firstRowHint')"
        :error="submission.errors.firstRow"
        maxlength="4"
      />
      <SelectField v-model="form.numbering" :label="t('design.numbering')" :options="numberings" />
      <SelectField
        v-model="form.numberFrom"
        :label="t(form.numbering === 'odd_even' ? 'design.oddSide' : 'design.numberFrom')"
        :hint="t('design.sideHint')"
        :options="sides"
      />
      <TextField
        v-model="form.aislesAfter"
        :label="t('design.aisles')"
        :hint="t('design.aislesHint')"
        :error="submission.errors.aislesAfter"
      />
    </div>
  </FormDialog>
</template>
