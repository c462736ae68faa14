<script setup lang="ts">
import type { Problem, Result } from "rushgate/client";
import { client } from "../../../app/client.ts";
import { device } from "../../../app/device.ts";
import { explain } from "../../../messages/translate.ts";
import OrderAction from "../../../orders/OrderAction.vue";
import ActionButton from "../../../ui/ActionButton.vue";
import CopyField from "../../../ui/CopyField.vue";
import { aboutPlace, type OrderedPlace } from "../order-places.ts";
import { tell } from "../owned/messages.ts";
import type { Transfer } from "./offers.ts";

const props = defineProps<{
  orderNo: string;
  title: string;
  transfer: Transfer;
  places: OrderedPlace[];
}>();
const emit = defineEmits<{ withdrawn: [transfer: Transfer] }>();

// A browser sends no fragment to a server, so the token is in nobody's log.
const url = `${location.origin}/transfer#${props.transfer.token}`;
const canShare = device !== "wechat" && "share" in navigator;

function share(): void {
  const text = tell("give.shareText", { title: props.title });
  // It rejects when the shopper backs out, and the link is on the page anyway.
  navigator.share({ text, url }).catch(() => undefined);
}

function withdraw(): Promise<Result<Transfer>> {
  const path = { no: props.orderNo, transferId: props.transfer.id };
  return client.delete("/v1/orders/{no}/transfers/{transferId}", { path });
}

function explainWithdrawal(problem: Problem): string {
  return problem.code === "wrong_state" ? tell("give.tooLate") : explain(problem);
}
</script>

<template>
  <div class="stack offer">
    <div>
      <h3>{{ tell("give.waiting") }}</h3>
      <p v-for="(place, at) in places" :key="at">
        {{ place.where }} <span class="muted">{{ aboutPlace(place) }}</span>
      </p>
    </div>
    <p class="muted">{{ tell("give.warning") }}</p>
    <CopyField :label="tell('give.link')" :text="url" />
    <ActionButton v-if="canShare" primary @press="share">{{ tell("give.share") }}</ActionButton>
    <OrderAction
      :label="tell('give.withdraw')"
      :question="tell('give.withdrawQuestion')"
      :yes="tell('give.withdrawYes')"
      :keep="tell('give.withdrawNo')"
      :send="withdraw"
      :explain="explainWithdrawal"
      @done="emit('withdrawn', $event)"
    />
  </div>
</template>

<style scoped>
.offer {
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

h3 {
  font-size: 15px;
}
</style>
