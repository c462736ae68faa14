<script setup lang="ts">
import type { Item, Wait } from "rushgate/client";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { client } from "../../app/client.ts";
import { useLeaving } from "../../app/leaving.ts";
import { t } from "../../messages/translate.ts";
import ActionButton from "../../ui/ActionButton.vue";
import { say } from "./messages.ts";
import { explainToWorker, type Report } from "./refusals.ts";

const props = defineProps<{ boardId: string; task: Item; blocked: boolean; report: Report }>();

const router = useRouter();
const signal = useLeaving();
const isSending = ref(false);
const isInRoom = ref(false);

function onWait({ reason }: Wait): void {
  isInRoom.value = reason === "pass_required";
}

async function grab(): Promise<void> {
  const hall = router.currentRoute.value.path;
  isSending.value = true;
  props.report();
  const result = await client.grabTask(props.boardId, props.task, { onWait, signal });
  isSending.value = isInRoom.value = false;
  // Its card has left the hall while the worker waited for their turn.
  if (!result.ok && signal.aborted && result.problem.code === "pass_required")
    return props.report(say("refusal.taken"));
  if (!result.ok) {
    if (result.problem.code === "not_open") void client.clock.sync();
    props.report(explainToWorker(result.problem), result.problem);
  } else if (router.currentRoute.value.path === hall) {
    await router.push(`/orders/${result.data.no}`);
  }
}
</script>

<template>
  <ActionButton class="grab" primary :blocked="blocked" :busy="isSending" @press="grab">
    {{ isInRoom ? t("checkout.inLine") : say("hall.grab") }}
  </ActionButton>
</template>

<style scoped>
.grab {
  min-width: 112px;
}
</style>
