<script setup lang="ts">
import type { Order } from "rushgate/client";
import { ref, shallowRef, watch } from "vue";
import { RouterLink } from "vue-router";
import { money } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/use-pages.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";
import PageTurner from "../../ui/PageTurner.vue";
import type { WorkAction } from "./actions.ts";
import StaleWork from "./StaleWork.vue";
import SubmissionList from "./SubmissionList.vue";
import WorkActionDialog from "./WorkActionDialog.vue";
import WorkActions from "./WorkActions.vue";
import WorkerName from "./WorkerName.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const pages = usePages(
  (query) =>
    api.get("/v1/admin/campaigns/{id}/review-queue", { path: { id: props.campaign.id }, query }),
  undefined,
  3000,
);
const chosen = shallowRef<{ order: Order; action: Exclude<WorkAction, "approve"> }>();

// Approval is final, so a card that has just moved under the pointer takes no click for a moment.
const hasShifted = ref(false);
watch(
  () => pages.load.data?.data.map(({ no }) => no).join() ?? "",
  (now, before) => {
    if (now.startsWith(before)) return;
    hasShifted.value = true;
    setTimeout(() => {
      hasShifted.value = false;
    }, 1000);
  },
);

function closeDialog(): void {
  chosen.value = undefined;
  void pages.load.reload();
}
</script>

<template>
  <div class="stack" :class="{ shifted: hasShifted }">
    <p class="muted">{{ t("work.reviewLead") }}</p>
    <LoadState v-slot="{ data: page }" :load="pages.load">
      <p v-if="page.data.length === 0" class="card muted">{{ t("work.noReviews") }}</p>
      <article v-for="order in page.data" :key="order.no" class="card stack">
        <div class="row spread">
          <div>
            <h2 class="typed">
              <RouterLink :to="`/orders/${order.no}`">{{ order.lines[0]?.name }}</RouterLink>
            </h2>
            <p class="typed">
              <strong>{{ money(order.amount, order.currency) }}</strong> ·
              <WorkerName :user-id="order.userId" :name="order.work?.name" />
            </p>
          </div>
          <WorkActions
            :order="order"
            @choose="(action) => (chosen = { order, action })"
            @changed="pages.load.reload()"
          />
        </div>
        <SubmissionList :order="order" :time-zone="campaign.timeZone" />
      </article>
    </LoadState>
    <PageTurner :pages="pages" />
    <StaleWork :board="campaign" />
    <WorkActionDialog v-if="chosen" v-bind="chosen" @close="closeDialog" />
  </div>
</template>

<style scoped>
.shifted article {
  pointer-events: none;
}

h2 {
  margin-bottom: 2px;
}
</style>
