<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed, reactive } from "vue";
import { money } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { newKey } from "../api/new-key.ts";
import FormDialog from "../forms/FormDialog.vue";
import { FieldReader } from "../forms/field-reader.ts";
import TextField from "../forms/TextField.vue";
import { isInDoubt, useSubmit } from "../forms/use-submit.ts";
import { t } from "../messages/translate.ts";

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ close: [] }>();

const { no, currency, amount: before } = props.order;
const submission = useSubmit();
const reference = newKey();
const form = reactive({ sign: -1, amount: "", name: "" });

function readAmount(fields: FieldReader): number {
  const amount = form.sign * fields.positiveMoney("amount", form.amount, currency);
  if (before + amount < 0)
    fields.refuse("amount", t("field.atMost", { most: money(before, currency) }));
  return amount;
}

const after = computed(() => Math.max(before + readAmount(new FieldReader()), 0));

async function adjust(): Promise<void> {
  const done = await submission.send(
    (fields) => ({ reference, amount: readAmount(fields), name: fields.text("name", form.name) }),
    (body) => api.post("/v1/admin/orders/{no}/adjust", { path: { no }, body }),
  );
  if (done) emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('orderAction.adjust')"
    :action="t('orderAction.adjust')"
    :submission="submission"
    :explanations="{
      unreachable: 'adjust.unanswered',
      busy: 'adjust.unanswered',
      internal_error: 'adjust.unanswered',
    }"
    @submit="adjust"
    @close="emit('close')"
  >
    <p>{{ t("adjust.lead") }}</p>
    <el-radio-group
      v-model="form.sign"
      :disabled="isInDoubt(submission)"
      :aria-label="t('adjust.direction')"
    >
      <el-radio :value="-1">{{ t("adjust.takeOff") }}</el-radio>
      <el-radio :value="1">{{ t("adjust.add") }}</el-radio>
    </el-radio-group>
    <div class="fields">
      <TextField
        v-model="form.amount"
        :label="t('orders.amountIn', { currency })"
        :hint="t('adjust.amountHint')"
        :error="submission.errors.amount"
        :disabled="isInDoubt(submission)"
        inputmode="decimal"
      />
      <TextField
        v-model="form.name"
        :label="t('adjust.reason')"
        :hint="t('adjust.reasonHint')"
        :error="submission.errors.name"
        :disabled="isInDoubt(submission)"
        maxlength="100"
      />
    </div>
    <div class="outcome" role="status">
      <p class="row spread">
        <span>{{ t("adjust.newTotal") }}</span>
        <strong>{{ money(after, currency) }}</strong>
      </p>
      <p v-if="after === 0">{{ t("adjust.staysHeld") }}</p>
    </div>
  </FormDialog>
</template>
