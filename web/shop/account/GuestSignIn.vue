<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { client } from "../app/client.ts";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";

const isSending = ref(false);
const problem = shallowRef<Problem>();

async function signIn(): Promise<void> {
  isSending.value = true;
  problem.value = undefined;
  const result = await client.post("/v1/sign-in/guest", { body: {} });
  isSending.value = false;
  if (result.ok) client.setToken(result.data.token);
  else problem.value = result.problem;
}
</script>

<template>
  <div class="stack">
    <NoticeBox v-if="problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
    <ActionButton primary :busy="isSending" @press="signIn">{{ t("signIn.guest") }}</ActionButton>
    <p class="muted">{{ t("signIn.guestText") }}</p>
  </div>
</template>

<style scoped>
.muted {
  text-align: center;
}
</style>
