<script setup lang="ts">
import { computed, ref } from "vue";
import { api } from "../../api/client.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import FormDialog from "../../forms/FormDialog.vue";
import FormField from "../../forms/FormField.vue";
import type { FieldErrors } from "../../forms/field-reader.ts";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import { splitList } from "../../forms/typed-values.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import { type CodeForm, readCodeTerms } from "./code-form.ts";
import LimitFields from "./LimitFields.vue";

/** Codes that share their terms, typed or generated. */
const { campaign, isLot } = defineProps<{ campaign: FullCampaign; isLot: boolean }>();
const emit = defineEmits<{ done: []; close: [] }>();

const path = { id: campaign.id };
const submission = useSubmit();
const typed = ref("");
const lot = ref({ count: "", name: "", prefix: "" });
const form = ref<CodeForm>({
  discount: "amount",
  amount: "",
  percent: "",
  unlocks: campaign.requiresCode,
  items: [],
  maxUses: isLot ? "1" : "",
  startsAt: "",
  endsAt: "",
});
let codes: string[] = [];

/** The server names each typed code's fields apart, and this form has them once. */
const errors = computed<FieldErrors>(() =>
  Object.fromEntries(
    Object.entries(submission.errors).map(([field, value]) => {
      const [, index, name = field] = /^codes\[(\d+)\]\.(.+)/.exec(field) ?? [];
      return name === "code"
        ? ["codes", t("log.detail", { name: codes[Number(index)] ?? "", value })]
        : [name, value];
    }),
  ),
);

function add(): Promise<object | undefined> {
  return submission.send(
    (fields) => {
      codes = splitList(typed.value);
      if (codes.length === 0) fields.refuse("codes", t("field.required"));
      if (codes.length > 1000) fields.refuse("codes", t("promo.tooMany"));
      const terms = readCodeTerms(fields, form.value, campaign);
      return { codes: codes.map((code) => ({ code, ...terms })) };
    },
    (body) => api.post("/v1/admin/campaigns/{id}/promo-codes", { path, body }),
  );
}

function generate(): Promise<object | undefined> {
  return submission.send(
    (fields) => {
      const prefix = lot.value.prefix.trim();
      if (!/^([a-z][a-z\d-]*)?$/i.test(prefix)) fields.refuse("prefix", t("lots.badPrefix"));
      const count = fields.whole("count", lot.value.count, 1, 1_000_000);
      return {
        count,
        prefix,
        name: lot.value.name.trim(),
        ...readCodeTerms(fields, form.value, campaign),
      };
    },
    (body) => api.patiently.post("/v1/admin/campaigns/{id}/promo-codes/lots", { path, body }),
  );
}

async function save(): Promise<void> {
  if (!(await (isLot ? generate() : add()))) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t(isLot ? 'lots.generate' : 'promo.add')"
    :action="t(isLot ? 'lots.generate' : 'promo.add')"
    :submission="submission"
    :explanations="
      isLot
        ? {
            unreachable: 'lots.unanswered',
            wrong_state: 'lots.overtaken',
            limit_reached: 'lots.tooMany',
          }
        : undefined
    "
    @submit="save"
    @close="emit('close')"
  >
    <div>
      <div v-if="isLot" class="fields short">
        <TextField
          v-model="lot.count"
          :label="t('lots.count')"
          :error="errors.count"
          inputmode="numeric"
        />
        <TextField
          v-model="lot.name"
          :label="t('lots.name')"
          :hint="t('general.optional')"
          :error="errors.name"
          maxlength="100"
        />
        <TextField
          v-model="lot.prefix"
          :label="t('lots.prefix')"
          :hint="t('general.optional')"
          :error="errors.prefix"
          maxlength="20"
        />
      </div>
      <TextField
        v-else
        v-model="typed"
        :label="t('promo.codes')"
        :hint="t('promo.codesHint')"
        :error="errors.codes"
        type="textarea"
        :rows="2"
      />
      <FormField :label="t('promo.discount')">
        <el-radio-group v-model="form.discount" :validate-event="false">
          <el-radio
            v-for="each in ['amount', 'percent', 'none'] as const"
            :key="each"
            :value="each"
            >{{
              t(`discount.${each}`)
            }}</el-radio
          >
        </el-radio-group>
      </FormField>
      <div v-if="form.discount !== 'none'" class="fields">
        <TextField
          v-if="form.discount === 'amount'"
          v-model="form.amount"
          :label="t('promo.amountOff', { currency: campaign.currency })"
          :hint="t('promo.amountOffHint')"
          :error="errors.amountOff"
          inputmode="decimal"
        />
        <TextField
          v-else
          v-model="form.percent"
          :label="t('promo.percentOff')"
          :error="errors.ppmOff"
          inputmode="decimal"
        />
        <SwitchField
          v-model="form.unlocks"
          :label="t('promo.alsoUnlocks')"
          :hint="t('promo.unlocksHint')"
        />
      </div>
      <FormField :label="t('promo.items')" :error="errors.items">
        <el-select
          v-model="form.items"
          :placeholder="t('promo.allItems')"
          :multiple-limit="100"
          :validate-event="false"
          multiple
          filterable
        >
          <el-option
            v-for="{ key, name } in campaign.items"
            :key="key"
            :value="key"
            :label="name"
          />
        </el-select>
      </FormField>
      <LimitFields :model-value="form" :errors="errors" :time-zone="campaign.timeZone" />
    </div>
  </FormDialog>
</template>
