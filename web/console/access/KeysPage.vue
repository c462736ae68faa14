<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { dateTime } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import PagedTable from "../ui/PagedTable.vue";
import PageHeader from "../ui/PageHeader.vue";
import SecretDialog from "../ui/SecretDialog.vue";
import NewKeyDialog from "./NewKeyDialog.vue";

type ApiKey = Answer<"revokeApiKey">;

const pages = usePages((query) => api.get("/v1/admin/api-keys", { query }));
const isCreating = ref(false);
const secret = ref<string>();
const toRevoke = shallowRef<ApiKey>();

function showOnce(key: string): void {
  isCreating.value = false;
  secret.value = key;
  void pages.load.reload();
}

function revocationOf({ id }: ApiKey): () => Promise<Result<ApiKey>> {
  return () => api.post("/v1/admin/api-keys/{id}/revoke", { path: { id }, body: {} });
}
</script>

<template>
  <PageHeader :title="t('section.keys')" :lead="t('keys.lead')">
    <el-button type="primary" @click="isCreating = true">{{ t("keys.new") }}</el-button>
  </PageHeader>
  <PagedTable :pages="pages" :label="t('section.keys')" :empty="t('keys.none')">
    <template #head>
      <th>{{ t("keys.name") }}</th>
      <th>{{ t("keys.scopes") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("general.created") }}</th>
      <th>{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps">
        <p>{{ row.name }}</p>
        <code class="muted">{{ row.keyStart }}…</code>
      </td>
      <td>
        <p v-for="scope in row.scopes" :key="scope"><code>{{ scope }}</code></p>
      </td>
      <td>
        <el-tag :type="row.revokedAt ? 'info' : 'success'" disable-transitions>{{
          t(row.revokedAt ? "keys.revoked" : "keys.active")
        }}</el-tag>
      </td>
      <td>{{ dateTime(row.createdAt) }}</td>
      <td>
        <el-button v-if="!row.revokedAt" link type="danger" @click="toRevoke = row">{{
          t("keys.revoke")
        }}</el-button>
      </td>
    </template>
  </PagedTable>
  <NewKeyDialog v-if="isCreating" @done="showOnce" @close="isCreating = false" />
  <SecretDialog
    v-if="secret"
    :title="t('keys.secretTitle')"
    :secret="secret"
    @close="secret = undefined"
  />
  <ConfirmDialog
    v-if="toRevoke"
    :title="t('keys.revokeTitle')"
    :warning="t('keys.revokeWarning', { name: toRevoke.name })"
    :action="t('keys.revoke')"
    :call="revocationOf(toRevoke)"
    @done="pages.load.reload()"
    @close="toRevoke = undefined"
  />
</template>
