<script setup lang="ts">
import { computed, ref } from "vue";
import { client } from "../session/client.ts";
import { signIn } from "../session/sign-in.ts";
import { now } from "../session/waking.ts";
import ActionButton from "../ui/ActionButton.vue";
import { useAction } from "../ui/action.ts";
import { duration } from "../words/format.ts";
import { language, words } from "../words/language.ts";
import { useCodeStep } from "./code-step.ts";

defineProps<{ label: string }>();
const { isBusy, failure, run } = useAction();
const sent = useCodeStep();
const [to, code] = [ref(sent.value?.to ?? ""), ref("")];
const waitMs = computed<number>(() =>
  sent.value?.to === to.value ? sent.value.resendAt - now.value : 0,
);

function send(): void {
  void run(async () => {
    const body = { to: to.value, language: language.value };
    const result = await client.post("/v1/sign-in/codes", { body });
    if (result.ok) {
      sent.value = { to: body.to, resendAt: now.value + result.data.resendSeconds * 1000 };
      return undefined;
    }
    const { status, unsent, retryAfterMs = 0 } = result.problem;
    // The code that was sent a moment ago still works, and so does one whose answer was lost.
    if (status === 429 || result.problem.code === "unreachable")
      sent.value = { to: body.to, resendAt: now.value + retryAfterMs };
    if (unsent === "sms_budget") return words.value.noSms;
    return status === 400 ? words.value.badContact : result.problem;
  });
}

function redeem(): void {
  void run(async () => {
    const body = { to: to.value, code: code.value };
    const result = await client.post("/v1/sign-in/tokens", { body });
    if (!result.ok)
      return [400, 401].includes(result.problem.status) ? words.value.badCode : result.problem;
    sent.value = undefined;
    signIn(result.data.token, "other");
    return undefined;
  });
}
</script>

<template>
  <view class="card stack">
    <input v-model="to" class="field" :maxlength="300" :placeholder="label">
    <ActionButton
      :label="waitMs > 0 ? words.resendIn(duration(waitMs)) : words.sendCode"
      :is-quiet="sent !== undefined"
      :is-off="isBusy || waitMs > 0 || to === ''"
      @press="send"
    />
    <template v-if="sent">
      <input
        v-model="code"
        class="field"
        inputmode="numeric"
        :maxlength="20"
        :placeholder="words.code"
      >
      <ActionButton :label="words.signIn" :is-off="isBusy || code === ''" @press="redeem" />
    </template>
    <view v-if="failure" class="notice bad" role="alert">{{ failure }}</view>
  </view>
</template>
