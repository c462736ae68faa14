<script setup lang="ts">
import type { Answer, Result } from "rushgate/client";
import { shallowRef } from "vue";
import { count } from "../../../shared/format.ts";
import { language } from "../../../shared/language.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { usePages } from "../../api/use-pages.ts";
import { t } from "../../messages/translate.ts";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import PagedTable from "../../ui/PagedTable.vue";
import { exactTime } from "../../ui/times.ts";
import type { FullCampaign } from "../campaign.ts";
import MessageForm from "./MessageForm.vue";

type Message = Answer<"sendMessage">;

const { campaign } = defineProps<{ campaign: FullCampaign }>();
const stopping = shallowRef<Message>();
const pages = usePages(
  (query) => api.get("/v1/admin/campaigns/{id}/messages", { path: { id: campaign.id }, query }),
  () => campaign.id,
  2000,
);

const counts = ["sent", "waiting", "failed", "unreachable"] as const;
const tones = { sending: "warning", done: "success", stopped: "info", replaced: "info" } as const;

function stop(): Promise<Result<Message>> {
  return api.post("/v1/admin/campaigns/{id}/messages/{messageId}/stop", {
    path: { id: campaign.id, messageId: stopping.value?.id ?? "" },
    body: {},
  });
}
</script>

<template>
  <div class="stack">
    <p v-if="campaign.status === 'draft'" class="card muted">{{ t("holders.noDraft") }}</p>
    <template v-else>
      <MessageForm v-if="can('campaigns:write')" :id="campaign.id" @sent="pages.load.reload()" />
      <PagedTable :pages="pages" :label="t('holders.list')" :empty="t('holders.none')">
        <template #head>
          <th>{{ t("holders.text") }}</th>
          <th>{{ t("general.status") }}</th>
          <th v-for="name in counts" :key="name" class="number">{{ t(`holders.${name}`) }}</th>
          <th>{{ t("general.created") }}</th>
        </template>
        <template #default="{ row }">
          <td class="wraps">
            <details :key="row.id">
              <summary>{{ row.translations[language].subject }}</summary>
              <p class="typed">{{ row.translations[language].text }}</p>
            </details>
            <p v-if="row.type === 'changed'" class="muted">{{ t("holders.automatic") }}</p>
            <p v-if="row.lastError && row.waiting + row.failed > 0" class="muted">
              {{ t("holders.lastError", { error: row.lastError }) }}
            </p>
          </td>
          <td>
            <div class="row">
              <el-tag :type="tones[row.status]" disable-transitions>
                {{ t(`messageStatus.${row.status}`) }}
              </el-tag>
              <el-button
                v-if="row.status === 'sending' && can('campaigns:write')"
                link
                type="primary"
                @click="stopping = row"
              >
                {{ t("holders.stop") }}
              </el-button>
            </div>
            <p v-if="row.ordersLeft" class="muted">
              {{ t("holders.ordersLeft", { count: count(row.ordersLeft) }) }}
            </p>
          </td>
          <td v-for="name in counts" :key="name" class="number">{{ count(row[name]) }}</td>
          <td>{{ exactTime(row.createdAt) }}</td>
        </template>
      </PagedTable>
    </template>
    <ConfirmDialog
      v-if="stopping"
      :title="t('holders.stopTitle')"
      :warning="t('holders.stopWarning')"
      :action="t('holders.stop')"
      :explanations="{ wrong_state: 'holders.alreadyEnded' }"
      :call="stop"
      @done="pages.load.reload()"
      @close="stopping = undefined"
    />
  </div>
</template>

<style scoped>
summary {
  cursor: pointer;
}

details p {
  margin-block: 8px;
}
</style>
