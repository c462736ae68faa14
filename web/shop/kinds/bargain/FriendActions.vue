<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { computed, ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { money } from "../../../shared/format.ts";
import { client } from "../../app/client.ts";
import { userId } from "../../app/session.ts";
import { signInAndReturnTo } from "../../app/sign-in-path.ts";
import { forget, recall, remember } from "../../app/tab-memory.ts";
import ActionButton from "../../ui/ActionButton.vue";
import NoticeBox from "../../ui/NoticeBox.vue";
import type { ActionProps } from "./action-props.ts";
import { say } from "./messages.ts";
import { explainToFriend } from "./refusals.ts";

const props = defineProps<ActionProps>();

const router = useRouter();
const isSending = ref(false);
const answeredCut = ref<number>();
const refusal = shallowRef<Problem>();
const cut = computed<number | null>(() => answeredCut.value ?? props.bargain.myCut);

async function help(): Promise<unknown> {
  const { id } = props.bargain;
  if (userId.value === null) {
    remember("helping", id);
    return router.push(signInAndReturnTo(`/bargains/${id}`));
  }
  isSending.value = true;
  refusal.value = undefined;
  const result = await client.helpBargain(id);
  if (result.ok) answeredCut.value = result.data.cut;
  else refusal.value = result.problem;
  isSending.value = false;
  return props.refresh();
}

// Whoever tapped and then signed in need not tap again. A link alone never helps.
const hasTapped = recall<string>("helping") === props.bargain.id;
forget("helping");
if (hasTapped && userId.value !== null && cut.value === null) void help();
</script>

<template>
  <div class="stack">
    <div role="status">
      <NoticeBox v-if="cut !== null" tone="good">
        {{ say("bargain.helped", { amount: money(cut, offer.currency) }) }}
      </NoticeBox>
      <NoticeBox v-else-if="refusal && !isBlocked" tone="bad">{{
        explainToFriend(refusal)
      }}</NoticeBox>
    </div>
    <ActionButton
      v-if="isOpen && cut === null"
      primary
      :blocked="isBlocked"
      :busy="isSending"
      @press="help"
    >
      {{ say("bargain.help") }}
    </ActionButton>
    <RouterLink class="link" :to="`/campaigns/${offer.id}`">{{ say("bargain.own") }}</RouterLink>
  </div>
</template>

<style scoped>
.link {
  justify-self: center;
}
</style>
