<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, reactive } from "vue";
import { sharedRoles } from "../../../src/core/permissions.ts";
import { api } from "../api/client.ts";
import { kinds } from "../campaigns/kinds.ts";
import { changesBetween, sendChanges } from "../forms/changes.ts";
import { unlessCrossed } from "../forms/crossed-edits.ts";
import FormDialog from "../forms/FormDialog.vue";
import NewPasswordField from "../forms/NewPasswordField.vue";
import SelectField from "../forms/SelectField.vue";
import TextField from "../forms/TextField.vue";
import { useSubmit } from "../forms/use-submit.ts";
import { t, wordsIn } from "../messages/translate.ts";

type Operator = Answer<"editOperator">;

/** Without `operator`, adds one. */
const { operator } = defineProps<{ operator?: Operator }>();
const emit = defineEmits<{ done: []; close: [] }>();

const roles: Operator["role"][] = wordsIn("role");
const roleOptions = computed(() => roles.map((value) => ({ value, label: t(`role.${value}`) })));
const submission = useSubmit();
const form = reactive({
  name: operator?.name ?? "",
  role: operator?.role ?? "read_only",
  campaignIds: operator?.campaignIds ?? [],
  disabled: operator?.disabled ?? false,
  username: "",
  password: "",
});
const isVenueStaff = computed(() => !sharedRoles.some((role) => role === form.role));
const limit = computed(() =>
  isVenueStaff.value && form.campaignIds.length > 0 ? form.campaignIds : null,
);

function add(): Promise<object | undefined> {
  return submission.send(
    (fields) => ({
      name: fields.text("name", form.name),
      username: fields.text("username", form.username),
      password: fields.newPassword("password", form.password),
      role: form.role,
      campaignIds: limit.value,
    }),
    (body) => api.post("/v1/admin/operators", { body }),
  );
}

function edit({ id, name, role, campaignIds, disabled }: Operator): Promise<object | undefined> {
  return submission.send(
    (fields) =>
      changesBetween(
        { name, role, campaignIds, disabled },
        {
          name: fields.text("name", form.name),
          role: form.role,
          campaignIds: limit.value,
          disabled: form.disabled,
        },
      ),
    sendChanges(
      unlessCrossed({
        read: () => api.get("/v1/admin/operators", { query: { limit: 1000 } }),
        changesIn: ({ data }) =>
          changesBetween<object>(
            { name, role, campaignIds, disabled },
            data.find((each) => each.id === id) ?? {},
          ),
        send: (body) => api.patch("/v1/admin/operators/{id}", { path: { id }, body }),
      }),
    ),
  );
}

async function save(): Promise<void> {
  if (await (operator ? edit(operator) : add())) emit("done");
}
</script>

<template>
  <FormDialog
    :title="operator ? t('operators.edit', { username: operator.username }) : t('operators.add')"
    :action="t('general.save')"
    :submission="submission"
    :explanations="{ wrong_state: 'operators.lastOwner', limit_reached: 'operators.tooMany' }"
    @submit="save"
    @close="emit('close')"
  >
    <div>
      <TextField
        v-model="form.name"
        :label="t('account.name')"
        :error="submission.errors.name"
        maxlength="100"
      />
      <template v-if="!operator">
        <TextField
          v-model="form.username"
          :label="t('account.username')"
          :error="submission.errors.username"
          autocapitalize="none"
        />
        <NewPasswordField
          v-model="form.password"
          :label="t('account.password')"
          :error="submission.errors.password"
        />
      </template>
      <SelectField
        v-model="form.role"
        :label="t('operators.role')"
        :hint="t(`roleHint.${form.role}`)"
        :options="roleOptions"
      />
      <template v-for="({ staffLimit }, kind) in kinds" :key="kind">
        <component
          :is="staffLimit"
          v-if="staffLimit && isVenueStaff"
          v-model="form.campaignIds"
          :error="submission.errors.campaignIds"
        />
      </template>
      <template v-if="operator">
        <el-checkbox v-model="form.disabled">{{ t("operators.disable") }}</el-checkbox>
        <p class="muted">{{ t("operators.disableHint") }}</p>
      </template>
    </div>
  </FormDialog>
</template>
