<script setup lang="ts">
import type { Result } from "rushgate/client";
import { computed, shallowRef } from "vue";
import { RouterLink } from "vue-router";
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { usePages } from "../api/use-pages.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import FilterSelect from "../ui/FilterSelect.vue";
import { notify } from "../ui/notify.ts";
import PagedTable from "../ui/PagedTable.vue";
import { exactTime } from "../ui/times.ts";
import { useQuery } from "../ui/use-query.ts";
import DeliveryDialog from "./DeliveryDialog.vue";
import { type Delivery, deliveryStatuses, deliveryTones, type Webhook } from "./webhook.ts";

const props = defineProps<{ webhook: Webhook }>();
const submission = useSubmit();
const status = useQuery("status", deliveryStatuses);
const path = computed(() => ({ id: props.webhook.id }));
const shown = shallowRef<Delivery>();

const pages = usePages(
  (paging) =>
    api.get("/v1/admin/webhooks/{id}/deliveries", {
      path: path.value,
      query: { ...paging, status: status.value || undefined },
    }),
  () => [props.webhook.id, status.value],
  3000,
);

async function act<Data>(
  call: () => Promise<Result<Data>>,
  report: (data: Data) => string,
): Promise<void> {
  const data = await submission.run(call);
  if (data) notify(report(data));
  else if (submission.problem) notify(explain(submission.problem), "error");
  await pages.load.reload();
}

function sendTest(): Promise<void> {
  return act(
    () => api.post("/v1/admin/webhooks/{id}/test", { path: path.value, body: {} }),
    () => t("deliveries.testQueued"),
  );
}

function replayAll(): Promise<void> {
  return act(
    () => api.post("/v1/admin/webhooks/{id}/replay", { path: path.value, body: {} }),
    ({ replayed }) => t("deliveries.queued", { number: count(replayed) }),
  );
}

function replay({ id: deliveryId }: Delivery): Promise<void> {
  return act(
    () =>
      api.post("/v1/admin/webhooks/{id}/deliveries/{deliveryId}/replay", {
        path: { ...path.value, deliveryId },
        body: {},
      }),
    () => t("deliveries.queued", { number: 1 }),
  );
}

function pageOf({ type, subject }: Delivery): string {
  return `${/^(campaign|item)\./.test(type) ? "/campaigns" : "/orders"}/${subject}`;
}
</script>

<template>
  <section>
    <h2>{{ t("deliveries.title") }}</h2>
    <div class="stack">
      <div class="row spread">
        <FilterSelect
          v-model="status"
          :label="t('general.status')"
          :all="t('general.allStatuses')"
          :options="
            deliveryStatuses.map((value) => ({ value, label: t(`deliveryStatus.${value}`) }))
          "
        />
        <div v-if="!webhook.disabled" class="row">
          <el-button @click="sendTest">{{ t("deliveries.test") }}</el-button>
          <el-button @click="replayAll">{{ t("deliveries.replayAll") }}</el-button>
        </div>
      </div>
      <PagedTable :pages="pages" :label="t('deliveries.title')" :empty="t('deliveries.none')">
        <template #head>
          <th>{{ t("deliveries.event") }}</th>
          <th>{{ t("general.status") }}</th>
          <th>{{ t("deliveries.lastAttempt") }}</th>
          <th>{{ t("general.created") }}</th>
          <th>{{ t("general.actions") }}</th>
        </template>
        <template #default="{ row }">
          <td>
            <p><code>{{ row.type }}</code></p>
            <RouterLink v-if="row.subject" :to="pageOf(row)"
              ><code>{{ row.subject }}</code></RouterLink
            >
          </td>
          <td>
            <el-tag :type="deliveryTones[row.status]" disable-transitions>{{
              t(`deliveryStatus.${row.status}`)
            }}</el-tag>
          </td>
          <td class="wraps">
            <p lang="en">{{ row.attempts.at(-1)?.outcome ?? "—" }}</p>
            <p
              v-if="row.status === 'pending' && row.nextAttemptAt && !webhook.disabled"
              class="muted"
            >
              {{ t("deliveries.next", { time: exactTime(row.nextAttemptAt) }) }}
            </p>
          </td>
          <td>{{ exactTime(row.createdAt) }}</td>
          <td>
            <div class="row">
              <el-button link type="primary" @click="shown = row">{{ t("log.details") }}</el-button>
              <el-button v-if="!webhook.disabled" link type="primary" @click="replay(row)">{{
                t("deliveries.replay")
              }}</el-button>
            </div>
          </td>
        </template>
      </PagedTable>
    </div>
    <DeliveryDialog v-if="shown" :delivery="shown" @close="shown = undefined" />
  </section>
</template>
