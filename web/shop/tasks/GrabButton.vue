<script setup lang="ts">
import type { Item } from "rushgate/client";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { client } from "../app/client.ts";
import ActionButton from "../ui/ActionButton.vue";
import { say } from "./messages.ts";
import { explainToWorker, type Report } from "./refusals.ts";

const props = defineProps<{ boardId: string; task: Item; blocked: boolean; report: Report }>();

const router = useRouter();
const isSending = ref(false);

async function grab(): Promise<void> {
  const hall = router.currentRoute.value.path;
  isSending.value = true;
  props.report();
  const result = await client.grabTask(props.boardId, props.task);
  isSending.value = false;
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
    {{ say("hall.grab") }}
  </ActionButton>
</template>

<style scoped>
.grab {
  min-width: 112px;
}
</style>
