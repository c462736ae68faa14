<script setup lang="ts">
import { ref } from "vue";
import { RouterLink } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PagedTable from "../ui/PagedTable.vue";
import PageHeader from "../ui/PageHeader.vue";
import SecretDialog from "../ui/SecretDialog.vue";
import WebhookDialog from "./WebhookDialog.vue";
import WebhookTag from "./WebhookTag.vue";

const pages = usePages((query) => api.get("/v1/admin/webhooks", { query }));
const isAdding = ref(false);
const secret = ref<string>();

function showOnce(made?: string): void {
  isAdding.value = false;
  secret.value = made;
  void pages.load.reload();
}
</script>

<template>
  <PageHeader :title="t('section.webhooks')" :lead="t('webhooks.lead')">
    <el-button type="primary" @click="isAdding = true">{{ t("webhooks.add") }}</el-button>
  </PageHeader>
  <PagedTable :pages="pages" :label="t('section.webhooks')" :empty="t('webhooks.none')">
    <template #head>
      <th>{{ t("webhooks.url") }}</th>
      <th>{{ t("general.status") }}</th>
      <th>{{ t("webhooks.events") }}</th>
      <th>{{ t("general.created") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps">
        <RouterLink :to="`/webhooks/${row.id}`">{{ row.url }}</RouterLink>
        <p class="muted">{{ row.description }}</p>
      </td>
      <td><WebhookTag :webhook="row" /></td>
      <td class="wraps">
        <code v-if="row.events">{{ row.events.join(", ") }}</code>
        <template v-else>{{ t("webhooks.allEvents") }}</template>
      </td>
      <td>{{ dateTime(row.createdAt) }}</td>
    </template>
  </PagedTable>
  <WebhookDialog v-if="isAdding" @done="showOnce" @close="isAdding = false" />
  <SecretDialog
    v-if="secret"
    :title="t('webhooks.secretTitle')"
    :secret="secret"
    @close="secret = undefined"
  />
</template>
