<script setup lang="ts">
import type { Answer, Problem } from "rushgate/client";
import { ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { money } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import NotFoundPage from "../app/NotFoundPage.vue";
import { useTitle } from "../app/title.ts";
import { explain, t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import LoadState from "../ui/LoadState.vue";
import NoticeBox from "../ui/NoticeBox.vue";

type Outcome = "pay" | "decline";

const props = defineProps<{ id: string }>();

useTitle(() => t("sandbox.title"));

const router = useRouter();
const till = shallowRef<Answer<"getSandboxPayment">>();
const problem = shallowRef<Problem>();
const sending = ref<Outcome>();
const path = { id: props.id };

async function load(): Promise<void> {
  problem.value = undefined;
  const result = await client.get("/v1/sandbox/payments/{id}", { path });
  if (result.ok) till.value = result.data;
  else problem.value = result.problem;
}

async function goBack(returnUrl: string): Promise<void> {
  const { origin, pathname, search, hash, href } = new URL(returnUrl, location.origin);
  if (origin === location.origin) await router.replace(pathname + search + hash);
  else location.replace(href);
}

async function decide(outcome: Outcome): Promise<void> {
  sending.value = outcome;
  problem.value = undefined;
  const result = await client.post("/v1/sandbox/payments/{id}", { path, body: { outcome } });
  if (result.ok) await goBack(result.data.returnUrl);
  else problem.value = result.problem;
  sending.value = undefined;
}

void load();
</script>

<template>
  <div v-if="till" class="card stack till">
    <h1>{{ t("sandbox.title") }}</h1>
    <NoticeBox tone="info">{{ t("sandbox.text") }}</NoticeBox>
    <p class="bill">
      {{ till.description }} <strong>{{ money(till.amount, till.currency) }}</strong>
    </p>
    <NoticeBox v-if="problem" tone="bad" role="alert">{{ explain(problem) }}</NoticeBox>
    <template v-if="till.status === 'open'">
      <ActionButton
        v-for="outcome in ['pay', 'decline'] as const"
        :key="outcome"
        :primary="outcome === 'pay'"
        :busy="sending === outcome"
        :blocked="sending !== undefined"
        @press="decide(outcome)"
      >
        {{ t(`sandbox.${outcome}`) }}
      </ActionButton>
    </template>
    <template v-else>
      <p class="bill">{{ t(`sandbox.${till.status}`) }}</p>
      <ActionButton primary @press="goBack(till.returnUrl)">{{ t("sandbox.back") }}</ActionButton>
    </template>
  </div>
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <LoadState v-else class="narrow" :problem="problem" @retry="load" />
</template>

<style scoped>
.till {
  max-width: 420px;
  margin: 16px auto 0;
  padding: 24px 20px;
  border: 2px dashed var(--info);
}

.bill {
  display: grid;
  padding: 12px 0;
  color: var(--muted);
  text-align: center;
}

strong {
  color: var(--ink);
  font-size: 32px;
}
</style>
