<script setup lang="ts">
import type { Campaign } from "rushgate/client";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { plainCode } from "../../../src/core/promo-code.ts";
import { dateTime, money } from "../../shared/format.ts";
import { userId } from "../app/session.ts";
import { signInAndReturnTo } from "../app/sign-in-path.ts";
import type { Line } from "../checkout/selection.ts";
import { explain, t } from "../messages/translate.ts";
import { roughWait } from "../messages/wording.ts";
import { percent } from "../pricing/wording.ts";
import ActionButton from "../ui/ActionButton.vue";
import TextField from "../ui/TextField.vue";
import { covers, isPresale, usePromoCode } from "./promo-code.ts";

const props = defineProps<{ campaign: Campaign; lines: readonly Line[] }>();

const { typed, applied, problem, isChecking, use } = usePromoCode();
const box = useTemplateRef<HTMLElement>("box");
const text = ref(typed.value);
const isOpened = ref(false);
watch(typed, (latest) => {
  text.value = latest;
});

const isNeeded = computed<boolean>(() => isPresale(props.campaign));
const isNew = computed<boolean>(() => plainCode(text.value) !== typed.value);

const error = computed<string | undefined>(() => {
  if (!problem.value || isNew.value) return undefined;
  const { code, retryAfterMs = 60_000 } = problem.value;
  if (code === "rate_limited")
    return t("code.tooMany", { duration: roughWait(Math.ceil(retryAfterMs / 1000)) });
  return code === "invalid_request" ? t("codeFault.unknown") : explain(problem.value);
});

const effect = computed<string>(() => {
  const code = applied.value;
  if (!code) return "";
  const { amountOff, ppmOff, unlocks, items } = code;
  const off = amountOff ? money(amountOff, props.campaign.currency) : ppmOff && percent(ppmOff);
  const isIdle = props.lines.length > 0 && !props.lines.some(({ item }) => covers(code, item));
  return [
    unlocks && isNeeded.value && t("code.unlocks"),
    code.unlockedItems.length > 0 && t("code.reveals", { n: code.unlockedItems.length }),
    off && t(items ? "code.offSome" : "code.off", { off }),
    isIdle && t("codeFault.other_items"),
  ]
    .filter(Boolean)
    .join(" ");
});

/** Leaving the field applies it too, so that nobody orders without a code that they typed. */
function apply(): void {
  if (isNew.value) use(text.value);
}

function press(): void {
  if (!isChecking.value) use(text.value);
}

async function open(): Promise<void> {
  use("");
  isOpened.value = true;
  await nextTick();
  box.value?.querySelector("input")?.focus();
}
</script>

<template>
  <section v-if="isOpened || isNeeded || typed" ref="box" class="card stack code">
    <p v-if="isNeeded">
      {{
        campaign.requiresCodeUntil
          ? t("code.presaleUntil", {
              time: dateTime(campaign.requiresCodeUntil, campaign.timeZone),
            })
          : t("code.presale")
      }}
    </p>
    <div v-if="applied" class="spread">
      <p role="status">
        <strong>{{ t("code.applied", { code: applied.code }) }}</strong>
        {{ effect }}
      </p>
      <button class="link" type="button" @click="open">{{ t("code.remove") }}</button>
    </div>
    <div v-else class="entry">
      <TextField
        v-model="text"
        :label="t('code.label')"
        :error="error"
        maxlength="100"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        @change="apply"
        @keydown.enter="$event.isComposing || press()"
      />
      <ActionButton class="apply" :busy="isChecking" @press="press">
        {{ t("code.apply") }}
      </ActionButton>
    </div>
    <RouterLink
      v-if="typed && userId === null"
      class="link"
      :to="signInAndReturnTo($route.fullPath)"
    >
      {{ t("code.signIn") }}
    </RouterLink>
  </section>
  <button v-else class="link muted" type="button" @click="open">{{ t("code.have") }}</button>
</template>

<style scoped>
.code {
  gap: 8px;
  font-size: 14px;
}

.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
}

.apply {
  margin-top: 25px;
}

strong {
  color: var(--good);
}
</style>
