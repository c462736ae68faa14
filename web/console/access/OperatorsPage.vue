<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { shallowRef } from "vue";
import { dateTime } from "../../shared/format.ts";
import { api, session } from "../api/client.ts";
import { readSession } from "../api/session.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import { notify } from "../ui/notify.ts";
import PagedTable from "../ui/PagedTable.vue";
import PageHeader from "../ui/PageHeader.vue";
import OperatorDialog from "./OperatorDialog.vue";
import SetPasswordDialog from "./SetPasswordDialog.vue";

type Operator = Answer<"editOperator">;

const pages = usePages((query) => api.get("/v1/admin/operators", { query }));
const dialog = shallowRef<
  { name: "edit"; operator?: Operator } | { name: "password"; operator: Operator }
>();

function finish(): void {
  if (dialog.value?.operator?.id === session.value?.operator.id) void readSession();
  dialog.value = undefined;
  notify(t("general.saved"));
  void pages.load.reload();
}
</script>

<template>
  <PageHeader :title="t('section.operators')" :lead="t('operators.lead')">
    <el-button type="primary" @click="dialog = { name: 'edit' }">{{
      t("operators.add")
    }}</el-button>
  </PageHeader>
  <PagedTable :pages="pages" :label="t('section.operators')" :empty="t('operators.none')">
    <template #head>
      <th>{{ t("account.name") }}</th>
      <th>{{ t("operators.role") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("general.created") }}</th>
      <th>{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps">
        <p>{{ row.name }}</p>
        <p class="muted">{{ row.username }}</p>
      </td>
      <td>
        <p>{{ t(`role.${row.role}`) }}</p>
        <p v-if="row.campaignIds" class="muted">
          {{ t("operators.limited", { count: row.campaignIds.length }) }}
        </p>
      </td>
      <td>
        <el-tag :type="row.disabled ? 'info' : 'success'" disable-transitions>{{
          t(row.disabled ? "operators.disabled" : "operators.active")
        }}</el-tag>
      </td>
      <td>{{ dateTime(row.createdAt) }}</td>
      <td>
        <div class="row">
          <el-button link type="primary" @click="dialog = { name: 'edit', operator: row }">{{
            t("general.edit")
          }}</el-button>
          <el-button link type="primary" @click="dialog = { name: 'password', operator: row }">{{
            t("operators.setPassword")
          }}</el-button>
        </div>
      </td>
    </template>
  </PagedTable>
  <OperatorDialog
    v-if="dialog?.name === 'edit'"
    :operator="dialog.operator"
    @done="finish"
    @close="dialog = undefined"
  />
  <SetPasswordDialog
    v-else-if="dialog?.name === 'password'"
    :operator="dialog.operator"
    @done="finish"
    @close="dialog = undefined"
  />
</template>
