<script setup lang="ts">
import { computed } from "vue";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import MissingPage from "../layout/MissingPage.vue";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageHeader from "../ui/PageHeader.vue";
import DeliveryLog from "./DeliveryLog.vue";
import WebhookActions from "./WebhookActions.vue";
import WebhookTag from "./WebhookTag.vue";
import { webhookSwitches } from "./webhook.ts";

const props = defineProps<{ id: string }>();

// All webhooks fit on one page. It is read again because a receiver can disable its own.
const load = useLoad(() => api.get("/v1/admin/webhooks"), { everyMs: 5000 });
const webhook = computed(() => load.data?.data.find(({ id }) => id === props.id));
</script>

<template>
  <LoadState :load="load">
    <template v-if="webhook">
      <PageHeader :title="webhook.description || t('webhooks.webhook')">
        <template #status><WebhookTag :webhook="webhook" /></template>
        <WebhookActions :webhook="webhook" @changed="load.reload()" />
      </PageHeader>
      <el-alert
        v-if="webhook.disabled"
        type="warning"
        :title="t('webhooks.whileDisabled')"
        :closable="false"
        show-icon
      />
      <dl class="card facts">
        <dt>{{ t("webhooks.url") }}</dt>
        <dd class="typed">{{ webhook.url }}</dd>
        <dt>{{ t("webhooks.events") }}</dt>
        <dd>
          <code v-if="webhook.events">{{ webhook.events.join(", ") }}</code>
          <template v-else>{{ t("webhooks.allEvents") }}</template>
        </dd>
        <template v-for="{ name, fact } in webhookSwitches()" :key="name">
          <dt>{{ t(fact) }}</dt>
          <dd>{{ t(webhook[name] ? "general.yes" : "general.no") }}</dd>
        </template>
      </dl>
      <DeliveryLog :webhook="webhook" />
    </template>
    <MissingPage v-else />
  </LoadState>
</template>
