<script setup lang="ts">
import type { Campaign, Item, Wait } from "rushgate/client";
import { ref } from "vue";
import { parseMoney } from "../../../shared/amounts.ts";
import { money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import { useLeaving } from "../../app/leaving.ts";
import { afterTyping } from "../../app/typing.ts";
import { t } from "../../messages/translate.ts";
import ActionButton from "../../ui/ActionButton.vue";
import { say } from "./messages.ts";
import { explainToBidder, type Report } from "./refusals.ts";
import type { OwnBid } from "./worker.ts";

const props = defineProps<{
  board: Campaign;
  task: Item;
  hasBid: boolean;
  titleId: string;
  report: Report;
}>();
const emit = defineEmits<{ placed: [bid: OwnBid] }>();

const typed = ref("");
const isWrong = ref(false);
const isSending = ref(false);
const isInRoom = ref(false);
const signal = useLeaving();

function onWait({ reason }: Wait): void {
  isInRoom.value = reason === "pass_required";
}

/** The bid as it is typed now, or else nothing, having said what is wrong. */
function compose(): { amount: number } | undefined {
  const { board, task, report } = props;
  const amount = parseMoney(typed.value, board.currency) ?? Number.POSITIVE_INFINITY;
  isWrong.value = amount > task.price;
  report(isWrong.value ? say("bid.bad", { amount: money(task.price, board.currency) }) : undefined);
  return isWrong.value ? undefined : { amount };
}

async function bid(): Promise<void> {
  const { board, task, report } = props;
  const body = compose();
  if (!body) return;
  isSending.value = true;
  const result = await client.placeBid(board.id, task.key, body.amount, {
    onWait,
    signal,
    revise: () => afterTyping().then(compose),
  });
  isSending.value = isInRoom.value = false;
  if (isWrong.value) return;
  if (!result.ok) return report(explainToBidder(result.problem), result.problem);
  typed.value = "";
  emit("placed", { ...result.data, status: "open", taskName: task.name, reward: task.price });
}
</script>

<template>
  <form @submit.prevent="bid">
    <input
      v-model="typed"
      inputmode="decimal"
      autocomplete="off"
      :placeholder="say('bid.amount', { currency: board.currency })"
      :aria-label="say('bid.amount', { currency: board.currency })"
      :aria-describedby="titleId"
      :aria-invalid="isWrong"
    >
    <ActionButton class="send" :primary="!hasBid" submits :busy="isSending">
      {{ isInRoom ? t("checkout.inLine") : say(hasBid ? "bid.change" : "bid.place") }}
    </ActionButton>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex: 1;
  gap: 8px;
}

input {
  flex: 1;
  width: 160px;
  min-width: 0;
  padding: 0 12px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  font-size: 16px;
}

input[aria-invalid="true"] {
  border-color: var(--brand);
}

.send {
  flex: none;
  min-width: 128px;
}
</style>
