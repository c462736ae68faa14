<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from "vue";
import { language } from "../../shared/language.ts";
import { client } from "../app/client.ts";
import { useCoolDown } from "../app/cool-down.ts";
import { explain, t } from "../messages/translate.ts";
import { duration, roughWait } from "../messages/wording.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import TextField from "../ui/TextField.vue";

defineProps<{ goesTo: "phone" | "email" | "either" }>();

const inputs = {
  phone: { type: "tel", autocomplete: "tel" },
  email: { type: "email", autocomplete: "email" },
  either: { type: "text", autocomplete: "username" },
} as const;

const form = useTemplateRef<HTMLFormElement>("form");
const to = ref("");
const code = ref("");
/** Set once this contact has a code. Its life is unknown if it was sent before a reload. */
const sent = shallowRef<{ validSeconds?: number }>();
const busy = ref<"sending" | "redeeming">();
const failure = shallowRef<{ step: "sending" | "redeeming"; problem: Problem }>();
const { seconds: resendSeconds, start: holdResend } = useCoolDown();

watch(to, () => {
  sent.value = failure.value = undefined;
  code.value = "";
  holdResend(0);
});

const error = computed<{ to?: string; code?: string; form?: string }>(() => {
  if (!failure.value) return {};
  const { step, problem } = failure.value;
  const wait = { duration: roughWait(Math.ceil((problem.retryAfterMs ?? 1000) / 1000)) };
  if (problem.code === "rate_limited") return { form: t("signIn.tooMany", wait) };
  if (problem.unsent === "sms_budget") return { form: t("signIn.noSms", wait) };
  if (step === "sending") {
    if (problem.code === "invalid_request") return { to: t("signIn.badContact") };
    if (problem.code === "busy") return { form: t("signIn.notSent") };
  } else if (problem.code === "unauthenticated" || problem.code === "invalid_request") {
    return { code: t("signIn.wrongCode") };
  }
  return { form: explain(problem) };
});

async function send(): Promise<void> {
  const asked = to.value;
  busy.value = "sending";
  failure.value = undefined;
  const body = { to: asked.trim(), language: language.value };
  const result = await client.post("/v1/sign-in/codes", { body });
  busy.value = undefined;
  if (to.value !== asked) return;
  if (result.ok) {
    sent.value = result.data;
    holdResend(result.data.resendSeconds * 1000);
    await nextTick();
    form.value?.querySelector<HTMLElement>("[name=code]")?.focus();
    return;
  }
  failure.value = { step: "sending", problem: result.problem };
  if (result.problem.code === "rate_limited") {
    // The code that was sent a moment ago still works, so there must be somewhere to type it.
    sent.value ??= {};
    holdResend(result.problem.retryAfterMs ?? 1000);
  }
}

async function redeem(): Promise<void> {
  busy.value = "redeeming";
  failure.value = undefined;
  const body = { to: to.value.trim(), code: code.value };
  const result = await client.post("/v1/sign-in/tokens", { body });
  busy.value = undefined;
  if (result.ok) client.setToken(result.data.token);
  else failure.value = { step: "redeeming", problem: result.problem };
}
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="sent ? redeem() : send()">
    <TextField
      v-model="to"
      v-bind="inputs[goesTo]"
      :label="t(`signIn.${goesTo}`)"
      :error="error.to"
      autocapitalize="none"
      maxlength="300"
      required
    />
    <NoticeBox v-if="sent?.validSeconds" tone="good" role="status">
      {{ t("signIn.sent", { to: to.trim(), duration: duration(sent.validSeconds) }) }}
    </NoticeBox>
    <TextField
      v-if="sent"
      v-model="code"
      :label="t('signIn.code')"
      :error="error.code"
      name="code"
      inputmode="numeric"
      autocomplete="one-time-code"
      maxlength="20"
      required
    />
    <NoticeBox v-if="error.form" tone="bad" role="alert">{{ error.form }}</NoticeBox>
    <ActionButton
      primary
      submits
      :busy="busy === (sent ? 'redeeming' : 'sending')"
      :blocked="busy !== undefined"
    >
      {{ t(sent ? "signIn.title" : "signIn.send") }}
    </ActionButton>
    <ActionButton
      v-if="sent"
      :busy="busy === 'sending'"
      :blocked="resendSeconds > 0 || busy !== undefined"
      @press="send"
    >
      {{
        resendSeconds > 0
          ? t("signIn.resendIn", { duration: roughWait(resendSeconds) })
          : t("signIn.resend")
      }}
    </ActionButton>
  </form>
</template>
