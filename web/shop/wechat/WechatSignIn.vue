<script setup lang="ts">
import { onUnmounted, ref } from "vue";
import { useRoute } from "vue-router";
import { returnPath } from "../app/return-path.ts";
import { maySignInSilently } from "../app/session.ts";
import { t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import { leaveForWechat } from "./oauth.ts";

// If the page is still here by then, the browser did not leave.
const leavingMs = 5000;

const route = useRoute();
const isLeaving = ref(false);
let timer: number | undefined;

function signIn(): void {
  isLeaving.value = true;
  timer = window.setTimeout(() => {
    isLeaving.value = false;
  }, leavingMs);
  leaveForWechat("sign-in", returnPath(route.query.return));
}

if (maySignInSilently()) signIn();
onUnmounted(() => clearTimeout(timer));
</script>

<template>
  <div class="stack">
    <NoticeBox v-if="route.query.wechat === 'failed'" tone="bad" role="alert">
      {{ t("signIn.wechatFailed") }}
    </NoticeBox>
    <ActionButton primary :busy="isLeaving" @press="signIn">{{ t("signIn.wechat") }}</ActionButton>
  </div>
</template>
