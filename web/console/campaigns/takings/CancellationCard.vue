<script setup lang="ts">
import type { Result } from "rushgate/client";
import { computed, ref, watch } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { t } from "../../messages/translate.ts";
import { failedRefunds } from "../../payments/failed-refunds.ts";
import ConfirmDialog from "../../ui/ConfirmDialog.vue";
import { exactTime } from "../../ui/times.ts";
import type { FullCampaign } from "../campaign.ts";
import { isSettled, type Takings } from "./takings.ts";

const props = defineProps<{ campaign: FullCampaign; takings: Takings }>();
const emit = defineEmits<{ changed: [] }>();
const isWidening = ref(false);

const stage = computed(() => {
  if (!isSettled(props.takings)) return "running";
  return props.takings.refunds.failed.count > 0 ? "stuck" : "done";
});

const percentage = computed(() => {
  const { pending, succeeded, failed, manual } = props.takings.refunds;
  const done = succeeded.count + manual.count;
  const left = (props.takings.cancellation?.ordersLeft ?? 0) + pending.count + failed.count;
  return left === 0 ? 100 : Math.floor((100 * done) / (done + left));
});

/** Once every order has been looked at, what is still sold can only be fulfilled. */
const canWiden = computed(
  () =>
    can("campaigns:write") &&
    can("orders:write") &&
    props.takings.cancellation?.ordersLeft === 0 &&
    props.campaign.items.some(({ sold }) => sold > 0),
);

watch(() => props.takings.refunds.failed.count, failedRefunds.refresh);

function refundFulfilled(): Promise<Result<FullCampaign>> {
  const path = { id: props.campaign.id };
  return api.post("/v1/admin/campaigns/{id}/cancel", { path, body: { refundFulfilled: true } });
}
</script>

<template>
  <section v-if="takings.cancellation" class="card" aria-labelledby="cancellation-title">
    <h2 id="cancellation-title">
      {{ t("cancellation.since", { time: exactTime(takings.cancellation.at, campaign.timeZone) }) }}
    </h2>
    <div class="stack">
      <p role="status">{{ t(`cancellation.${stage}`) }}</p>
      <el-progress
        :percentage="percentage"
        :stroke-width="10"
        :aria-label="t('cancellation.progress')"
      />
      <dl class="facts">
        <dt>{{ t("cancellation.ordersLeft") }}</dt>
        <dd>{{ count(takings.cancellation.ordersLeft) }}</dd>
        <template v-for="status in ['pending', 'succeeded', 'failed'] as const" :key="status">
          <dt>{{ t(`cancellation.${status}`) }}</dt>
          <dd>{{ count(takings.refunds[status].count) }}</dd>
        </template>
      </dl>
      <p v-if="takings.refunds.manual.count > 0">
        {{ t("cancellation.manual", { number: count(takings.refunds.manual.count) }) }}
      </p>
      <div v-if="canWiden">
        <el-button type="danger" plain @click="isWidening = true">
          {{ t("cancellation.refundFulfilled") }}
        </el-button>
      </div>
    </div>
    <ConfirmDialog
      v-if="isWidening"
      :title="t('cancellation.refundFulfilled')"
      :warning="t('cancellation.widenWarning')"
      :action="t('orderAction.refund')"
      :call="refundFulfilled"
      @done="emit('changed')"
      @close="isWidening = false"
    />
  </section>
</template>
