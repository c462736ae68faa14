<script setup lang="ts">
import type { Answer, Problem } from "rushgate/client";
import { computed, shallowRef } from "vue";
import CodeSignIn from "../account/CodeSignIn.vue";
import { channel } from "../platform/channel.ts";
import { client, userId } from "../session/client.ts";
import { goToHostSignIn } from "../session/hand-over.ts";
import { signIn } from "../session/sign-in.ts";
import { redeemWechatLogin } from "../session/wechat.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import LoadState from "../ui/LoadState.vue";
import { goBack } from "../ui/navigation.ts";
import { usePage } from "../ui/page.ts";
import { words } from "../words/language.ts";

const { whileShown } = usePage("signIn");
const { isBusy, failure, run } = useAction();
const ways = shallowRef<Answer<"getShop">["signIn"]>();
const problem = shallowRef<Problem>();
const hasWechat = computed<boolean>(() => channel === "mp-weixin" && !!ways.value?.wechatMini);
const hostUrl = computed<string>(() => (channel === "h5" && ways.value?.loginUrl) || "");
const contactLabel = computed<string>(() => {
  const { email, phone } = ways.value ?? {};
  if (email && phone) return words.value.emailOrPhone;
  return (email && words.value.email) || (phone && words.value.phone) || "";
});

async function load(): Promise<void> {
  const shop = await client.get("/v1/shop");
  if (shop.ok) ways.value = shop.data.signIn;
  else problem.value = shop.problem;
}

whileShown([userId], () => (userId.value === null ? load() : goBack()));

function enter(way: "wechat" | "other"): void {
  void run(async () => {
    const result = await (way === "wechat"
      ? redeemWechatLogin(client)
      : client.post("/v1/sign-in/guest"));
    if (!result.ok) return result.problem.status === 401 ? words.value.failed : result.problem;
    signIn(result.data.token, way);
    return undefined;
  });
}
</script>

<template>
  <view v-if="ways" class="screen stack">
    <ActionButton
      v-if="hasWechat"
      :label="words.withWechat"
      :is-off="isBusy"
      @press="enter('wechat')"
    />
    <ActionButton v-if="hostUrl" :label="words.withHost" @press="goToHostSignIn(hostUrl)" />
    <CodeSignIn v-if="contactLabel" :label="contactLabel" />
    <ActionButton
      v-if="ways.guest"
      :label="words.asGuest"
      is-quiet
      :is-off="isBusy"
      @press="enter('other')"
    />
    <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
    <view v-if="!(hasWechat || hostUrl || contactLabel || ways.guest)" class="empty">
      {{ words.noWayIn }}
    </view>
  </view>
  <LoadState v-else :problem="problem" @retry="load" />
</template>
