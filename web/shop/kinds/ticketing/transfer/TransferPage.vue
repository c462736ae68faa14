<script setup lang="ts">
import type { Result, Schema } from "rushgate/client";
import { computed, shallowRef, watch } from "vue";
import { useRoute } from "vue-router";
import { client } from "../../../app/client.ts";
import { recall, remember } from "../../../app/tab-memory.ts";
import { useTitle } from "../../../app/title.ts";
import { t } from "../../../messages/translate.ts";
import EmptyState from "../../../ui/EmptyState.vue";
import LoadState from "../../../ui/LoadState.vue";
import { tell } from "../owned/messages.ts";
import AcceptForm from "./AcceptForm.vue";

useTitle(() => tell("accept.title"));

const route = useRoute();
// Signing in comes back without the fragment, which must not go into a query string.
const token = computed<string>(() => route.hash.slice(1) || (recall<string>("transfer") ?? ""));
const preview = shallowRef<Result<Schema<"TransferPreview">>>();

const ending = computed(() => {
  if (!token.value) return "missing";
  if (!preview.value) return undefined;
  if (preview.value.ok) {
    const { status } = preview.value.data;
    return status === "open" ? undefined : status;
  }
  const { code } = preview.value.problem;
  return code === "not_found" || code === "invalid_request" ? "missing" : undefined;
});

async function read(): Promise<void> {
  const asked = token.value;
  const result = await client.post("/v1/transfers/preview", { body: { token: asked } });
  // A failed second look must not cost what was typed.
  if (asked === token.value && (result.ok || !preview.value)) preview.value = result;
}

function start(): void {
  preview.value = undefined;
  remember("transfer", token.value);
  if (token.value) void read();
}

watch(token, start, { immediate: true });
</script>

<template>
  <EmptyState
    v-if="ending"
    icon="coupon-o"
    heading="h1"
    :title="tell(`ended.${ending}`)"
    :text="tell(`ended.${ending}Text`)"
  >
    <RouterLink v-if="ending === 'accepted'" class="link" to="/tickets">
      {{ tell("received.title") }}
    </RouterLink>
    <RouterLink v-else class="link" to="/">{{ t("nav.browse") }}</RouterLink>
  </EmptyState>
  <AcceptForm v-else-if="preview?.ok" :token="token" :offer="preview.data" :look-again="read" />
  <LoadState v-else class="narrow" :problem="preview?.problem" @retry="start" />
</template>
