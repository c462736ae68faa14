<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from "vue";
import { language } from "../../shared/language.ts";
import { client } from "../app/client.ts";
import { now, secondsUntil } from "../app/clock.ts";
import { explain, t } from "../messages/translate.ts";
import { duration, roughWait } from "../messages/wording.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import TextField from "../ui/TextField.vue";
import { useCodeStep, whileAsking } from "./code-step.ts";

defineProps<{ goesTo: "phone" | "email" | "either" }>();

const inputs = {
  phone: { type: "tel", autocomplete: "tel" },
  email: { type: "email", autocomplete: "email" },
  either: { type: "text", autocomplete: "username" },
} as const;

const form = useTemplateRef<HTMLFormElement>("form");
const step = useCodeStep();
const to = ref(step.value?.to ?? "");
const code = ref("");
const busy = ref<"sending" | "redeeming">();
const failure = shallowRef<{ during: "sending" | "redeeming"; problem: Problem }>();

const resendSeconds = computed<number>(() => secondsUntil(step.value?.resendAt ?? 0));

watch(to, () => {
  step.value = failure.value = undefined;
  code.value = "";
});

const error = computed<{ to?: string; code?: string; form?: string }>(() => {
  if (!failure.value) return {};
  const { during, problem } = failure.value;
  const wait = { duration: roughWait(Math.ceil((problem.retryAfterMs ?? 1000) / 1000)) };
  if (problem.code === "rate_limited") return { form: t("signIn.tooMany", wait) };
  if (problem.unsent === "sms_budget") return { form: t("signIn.noSms", wait) };
  if (during === "sending") {
    if (problem.code === "invalid_request") return { to: t("signIn.badContact") };
    if (problem.code === "busy") return { form: t("signIn.notSent") };
  } else if (problem.code === "unauthenticated" || problem.code === "invalid_request") {
    return { code: t("signIn.wrongCode") };
  }
  return { form: explain(problem) };
});

async function send(): Promise<void> {
  const asked = { to: to.value, askedAt: now.value, resendAt: 0 };
  busy.value = "sending";
  failure.value = undefined;
  const body = { to: asked.to.trim(), language: language.value };
  const result = await whileAsking(asked, client.post("/v1/sign-in/codes", { body }));
  busy.value = undefined;
  if (to.value !== asked.to) return;
  if (result.ok) {
    const { validSeconds, resendSeconds, delayed } = result.data;
    const resendAt = now.value + resendSeconds * 1000;
    step.value = { ...asked, resendAt, validSeconds: delayed ? undefined : validSeconds };
    await nextTick();
    form.value?.querySelector<HTMLElement>("[name=code]")?.focus();
    return;
  }
  const { problem } = result;
  failure.value = { during: "sending", problem };
  // A code that was sent a moment ago still works, and so does one whose answer was lost.
  if (problem.code === "rate_limited" || problem.code === "unreachable")
    step.value = { ...asked, ...step.value, resendAt: now.value + (problem.retryAfterMs ?? 0) };
}

async function redeem(): Promise<void> {
  busy.value = "redeeming";
  failure.value = undefined;
  const body = { to: to.value.trim(), code: code.value };
  const result = await client.post("/v1/sign-in/tokens", { body });
  busy.value = undefined;
  if (result.ok) {
    step.value = undefined;
    client.setToken(result.data.token);
  } else failure.value = { during: "redeeming", problem: result.problem };
}
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="step ? redeem() : send()">
    <TextField
      v-model="to"
      v-bind="inputs[goesTo]"
      :label="t(`signIn.${goesTo}`)"
      :error="error.to"
      autocapitalize="none"
      maxlength="300"
      required
    />
    <NoticeBox v-if="step?.validSeconds" tone="good" role="status">
      {{ t("signIn.sent", { to: to.trim(), duration: duration(step.validSeconds) }) }}
    </NoticeBox>
    <NoticeBox v-else-if="step && !error.form" tone="wait" role="status">
      {{ t("signIn.delayed", { to: to.trim() }) }}
    </NoticeBox>
    <TextField
      v-if="step"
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
      :busy="busy === (step ? 'redeeming' : 'sending')"
      :blocked="busy !== undefined"
    >
      {{ t(step ? "signIn.title" : "signIn.send") }}
    </ActionButton>
    <ActionButton
      v-if="step"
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
