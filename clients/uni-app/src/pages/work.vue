<script setup lang="ts">
import { onLoad } from "@dcloudio/uni-app";
import type { Item, Order, Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import SignedOut from "../account/SignedOut.vue";
import { client, userId } from "../session/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import { confirm } from "../ui/dialogs.ts";
import LoadState from "../ui/LoadState.vue";
import { usePage } from "../ui/page.ts";
import { words } from "../words/language.ts";
import { keepOrder, myOrders } from "../work/my-orders.ts";
import OrderSummary from "../work/OrderSummary.vue";
import { isSentBack, isUnfinished } from "../work/progress.ts";
import SubmissionCard from "../work/SubmissionCard.vue";
import SubmitForm from "../work/SubmitForm.vue";

const { whileShown } = usePage("task");
const { isBusy, failure, run } = useAction();
const no = ref("");
const order = computed<Order | undefined>(() =>
  myOrders.value.find((each) => each.no === no.value),
);
const latestFirst = computed(() => [...(order.value?.work?.submissions ?? [])].reverse());
const reason = computed<string | null | undefined>(() =>
  order.value && isSentBack(order.value)
    ? latestFirst.value[0]?.rejection
    : order.value?.work?.releaseReason,
);
const task = shallowRef<Item>();
const problem = shallowRef<Problem>();
const tries = ref(0);

onLoad((query) => {
  no.value = query?.no ?? "";
});

whileShown([userId, tries, () => order.value?.work?.taskChangedAt ?? null], async () => {
  problem.value = undefined;
  if (userId.value === null) return;
  const path = { no: no.value };
  const [claim, details] = await Promise.all([
    client.get("/v1/orders/{no}", { path }),
    client.get("/v1/orders/{no}/task", { path }),
  ]);
  if (claim.ok) keepOrder(claim.data);
  else problem.value = claim.problem;
  if (details.ok) task.value = details.data;
  else problem.value = details.problem;
});

function move(route: "/v1/orders/{no}/accept" | "/v1/orders/{no}/cancel"): void {
  void run(async () => {
    const result = await client.post(route, { path: { no: no.value } });
    if (result.ok) keepOrder(result.data);
    // The answer may be all that was lost.
    else tries.value += 1;
    return result.ok ? undefined : result.problem;
  });
}

async function giveBack(): Promise<void> {
  if (await confirm(words.value.confirmGiveBack)) move("/v1/orders/{no}/cancel");
}
</script>

<template>
  <SignedOut v-if="userId === null" />
  <view v-else-if="order && task" class="screen stack">
    <view class="card stack">
      <OrderSummary :order="order" />
      <view v-if="reason" class="notice bad typed">{{ reason }}</view>
      <view v-if="task.description" class="typed">{{ task.description }}</view>
      <view v-if="isUnfinished(order) && task.task?.privateDetails" class="notice info">
        <view class="muted">{{ words.privateDetails }}</view>
        <text class="typed" selectable user-select>{{ task.task.privateDetails }}</text>
      </view>
    </view>
    <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
    <ActionButton
      v-if="order.status === 'held'"
      :label="words.accept"
      :is-off="isBusy"
      @press="move('/v1/orders/{no}/accept')"
    />
    <SubmitForm v-if="order.status === 'confirmed'" :no="order.no" />
    <SubmissionCard v-for="each in latestFirst" :key="each.at" :submission="each" />
    <ActionButton
      v-if="order.status === 'held' || order.status === 'confirmed'"
      :label="words.giveBack"
      is-quiet
      :is-off="isBusy"
      @press="giveBack"
    />
  </view>
  <LoadState v-else :problem="problem" @retry="tries += 1" />
</template>
