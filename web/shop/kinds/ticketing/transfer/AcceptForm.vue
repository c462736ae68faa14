<script setup lang="ts">
import type { Problem, Schema } from "rushgate/client";
import { computed, nextTick, ref, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { dateTime } from "../../../../shared/format.ts";
import { client } from "../../../app/client.ts";
import { userId } from "../../../app/session.ts";
import { signInAndReturnTo } from "../../../app/sign-in-path.ts";
import { explain } from "../../../messages/translate.ts";
import ActionButton from "../../../ui/ActionButton.vue";
import NoticeBox from "../../../ui/NoticeBox.vue";
import HolderFields from "../HolderFields.vue";
import { areComplete, faultsOf, type RefusedDocument } from "../holders.ts";
import { say } from "../messages.ts";
import { tierName, whereIs } from "../order-places.ts";
import { tell } from "../owned/messages.ts";
import type { Holder } from "../ticket-draft.ts";
import WhenAndWhere from "../WhenAndWhere.vue";

const props = defineProps<{
  token: string;
  offer: Schema<"TransferPreview">;
  lookAgain: () => Promise<void>;
}>();

const router = useRouter();
const form = useTemplateRef<HTMLFormElement>("form");
const performance = computed(() => props.offer.performance);
const typed = ref<Holder[]>(props.offer.tickets.map(() => ({ name: "", document: "" })));
const hasTried = ref(false);
const isSending = ref(false);
const problem = shallowRef<Problem>();
const refused = ref<RefusedDocument>();
const faults = computed(() => (hasTried.value ? faultsOf(typed.value, refused.value) : []));

async function showFault(): Promise<void> {
  hasTried.value = true;
  await nextTick();
  form.value?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
}

async function accept(): Promise<void> {
  const holders = performance.value.namedTickets ? typed.value : undefined;
  if (holders && !areComplete(holders)) return showFault();
  isSending.value = true;
  problem.value = undefined;
  const result = await client.acceptTransfer({ token: props.token, holders });
  if (result.ok) return void router.replace("/tickets");
  // If the link has ended, the page then says why in place of this form.
  await props.lookAgain();
  isSending.value = false;
  const holder = holders?.[result.problem.holder ?? -1];
  refused.value = holder && { document: holder.document, order: result.problem.order };
  if (holder) return showFault();
  problem.value = result.problem;
}

function explainRefusal(problem: Problem): string {
  const { code } = problem;
  // Of a link that is still open, it can mean nothing else.
  if (code === "wrong_state") return tell("accept.yours");
  if (code === "limit_reached") return tell("accept.overLimit");
  if (code === "invalid_request") return tell("accept.changed");
  if (code === "closed" || code === "forbidden") return tell("give.over");
  if (code === "key_reused") return tell("ended.acceptedText");
  return explain(code === "pending" ? { code: "busy" } : problem);
}
</script>

<template>
  <form ref="form" class="stack narrow" novalidate @submit.prevent>
    <h1>{{ tell("accept.title") }}</h1>
    <section class="card stack">
      <h2>{{ performance.title }}</h2>
      <WhenAndWhere :campaign="{ rules: performance, timeZone: performance.timeZone }" />
      <ul class="stack">
        <li v-for="(ticket, at) in offer.tickets" :key="at">
          <p>{{ whereIs(ticket) }}</p>
          <p class="muted">{{ tierName(ticket) }}</p>
        </li>
      </ul>
    </section>
    <section v-if="userId && performance.namedTickets" class="card stack">
      <h2>{{ say("holder.title") }}</h2>
      <p class="muted">{{ tell("accept.holders") }}</p>
      <HolderFields
        v-for="(ticket, at) in offer.tickets"
        :key="at"
        :model-value="typed[at] as Holder"
        :place="`${at + 1}. ${ticket.seat ? whereIs(ticket) : tierName(ticket)}`"
        :faults="faults[at]"
        @update:model-value="typed[at] = $event"
      />
    </section>
    <p class="muted">
      {{ tell("accept.lead") }}
      <template v-if="performance.transfersUntil">
        {{
          tell("accept.until", { time: dateTime(performance.transfersUntil, performance.timeZone) })
        }}
      </template>
    </p>
    <NoticeBox v-if="problem" tone="bad" role="alert">{{ explainRefusal(problem) }}</NoticeBox>
    <ActionButton v-if="userId" primary :busy="isSending" @press="accept">
      {{ tell("accept.button", { n: offer.tickets.length }) }}
    </ActionButton>
    <ActionButton v-else primary @press="router.push(signInAndReturnTo('/transfer'))">
      {{ tell("accept.signIn") }}
    </ActionButton>
  </form>
</template>
