<script setup lang="ts">
import { computed, ref } from "vue";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useLoad } from "../api/use-load.ts";
import { kindOfOrder } from "../campaigns/kinds.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageHeader from "../ui/PageHeader.vue";
import ProblemAlert from "../ui/ProblemAlert.vue";
import AddressDialog from "./AddressDialog.vue";
import AdjustDialog from "./AdjustDialog.vue";
import OrderActionDialog from "./OrderActionDialog.vue";
import OrderFacts from "./OrderFacts.vue";
import OrderHistory from "./OrderHistory.vue";
import OrderLines from "./OrderLines.vue";
import OrderLog from "./OrderLog.vue";
import OrderMoney from "./OrderMoney.vue";
import OrderTag from "./OrderTag.vue";
import RefundDialog from "./RefundDialog.vue";
import { actionsFor, type OrderAction, sayOf } from "./statuses.ts";

const props = defineProps<{ no: string }>();
const load = useLoad(() => api.get("/v1/admin/orders/{no}", { path: { no: props.no } }), {
  key: () => props.no,
  everyMs: 5000,
});
const kind = computed(() => load.data && kindOfOrder(load.data));
const chosen = ref<OrderAction>();
/** Some actions add to the log, and leave the order's history as it was. */
const actionsTaken = ref(0);

/** A dialog works out its amounts from the order as it opens, so that must not be seconds old. */
async function choose(action: OrderAction): Promise<void> {
  await load.reload();
  if (load.data && actionsFor(load.data).includes(action)) chosen.value ??= action;
}

function noteAction(): void {
  actionsTaken.value++;
  void load.reload();
}

function closeDialog(): void {
  chosen.value = undefined;
  // Also after a refusal, which usually means that the order has moved on.
  noteAction();
}
</script>

<template>
  <template v-if="kind?.orders?.page">
    <ProblemAlert v-if="load.problem" :problem="load.problem" />
    <component :is="kind.orders.page" :order="load.data" @changed="load.reload()" />
  </template>
  <LoadState v-else v-slot="{ data: order }" :load="load">
    <PageHeader :title="t('orders.order')" :lead="order.no">
      <template #status><OrderTag :order="order" /></template>
      <el-button
        v-for="action in can('orders:write') ? actionsFor(order) : []"
        :key="action"
        :type="action === 'confirm' || action === 'fulfil' ? 'primary' : undefined"
        @click="choose(action)"
      >
        {{ sayOf(order, `orderAction.${action}`) }}
      </el-button>
    </PageHeader>
    <OrderLines v-if="!kind?.takesNoMoney" :order="order" />
    <component
      :is="kind.orders.goods"
      v-if="kind?.orders?.goods"
      :order="order"
      @changed="noteAction"
    />
    <OrderMoney v-if="!kind?.takesNoMoney" :order="order" @changed="actionsTaken++" />
    <div class="halves">
      <OrderFacts :order="order" />
      <OrderHistory :order="order" />
    </div>
    <OrderLog v-if="can('log:read')" :key="actionsTaken" :order="order" />
    <component
      :is="kind?.orders?.refundDialog ?? RefundDialog"
      v-if="chosen === 'refund'"
      :order="order"
      @close="closeDialog"
    />
    <AdjustDialog v-else-if="chosen === 'adjust'" :order="order" @close="closeDialog" />
    <AddressDialog v-else-if="chosen === 'readdress'" :order="order" @close="closeDialog" />
    <OrderActionDialog v-else-if="chosen" :order="order" :action="chosen" @close="closeDialog" />
  </LoadState>
</template>
