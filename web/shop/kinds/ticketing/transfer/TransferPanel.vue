<script setup lang="ts">
import type { Problem } from "rushgate/client";
import { computed, ref, shallowRef, useId } from "vue";
import { dateTime } from "../../../../shared/format.ts";
import { client } from "../../../app/client.ts";
import { explain } from "../../../messages/translate.ts";
import ActionButton from "../../../ui/ActionButton.vue";
import NoticeBox from "../../../ui/NoticeBox.vue";
import { tell } from "../owned/messages.ts";
import PlaceChoice from "../PlaceChoice.vue";
import type { Performance } from "../performance.ts";
import OpenOffer from "./OpenOffer.vue";
import type { Offers } from "./offers.ts";

const props = defineProps<{ orderNo: string; performance: Performance; offers: Offers }>();

const { transferable, open, hear, refresh } = props.offers;
const id = useId();
const isChoosing = ref(false);
const isSending = ref(false);
const ticked = ref<string[]>([]);
const problem = shallowRef<Problem>();

const free = computed(() =>
  transferable.value
    .map((place) => ({ place, id: place.ticket?.id ?? "" }))
    .filter(({ id }) => !open.value.some(({ ticketIds }) => ticketIds.includes(id))),
);
const chosen = computed(() =>
  free.value.flatMap(({ id }) => (ticked.value.includes(id) ? id : [])),
);

async function offer(): Promise<void> {
  isSending.value = true;
  problem.value = undefined;
  const result = await client.offerTickets(props.orderNo, chosen.value);
  isSending.value = false;
  if (!result.ok) {
    problem.value = result.problem;
    return refresh();
  }
  hear(result.data);
  ticked.value = [];
  isChoosing.value = false;
}

function explainOffer(problem: Problem): string {
  const { code } = problem;
  if (code === "closed" || code === "forbidden") return tell("give.over");
  if (code === "wrong_state" || code === "invalid_request") return tell("give.changed");
  if (code === "pending") return explain({ code: "busy" });
  return code === "limit_reached" ? tell("give.tooOften") : explain(problem);
}
</script>

<template>
  <section class="card stack" :aria-labelledby="id">
    <h2 :id="id">{{ tell("give.title") }}</h2>
    <p class="muted">
      {{ tell("give.lead") }}
      <template v-if="performance.transfersUntil">
        {{
          tell("give.until", { time: dateTime(performance.transfersUntil, performance.timeZone) })
        }}
      </template>
    </p>
    <OpenOffer
      v-for="transfer in open"
      :key="transfer.id"
      :order-no="orderNo"
      :title="performance.title"
      :transfer="transfer"
      :places="transferable.filter(({ ticket }) => transfer.ticketIds.includes(ticket?.id ?? ''))"
      @withdrawn="hear"
    />
    <NoticeBox v-if="problem" tone="bad" role="alert">{{ explainOffer(problem) }}</NoticeBox>
    <template v-if="free.length > 0">
      <template v-if="isChoosing">
        <PlaceChoice v-for="{ place, id } in free" :key="id" v-model="ticked" :place :value="id" />
        <ActionButton v-if="chosen.length > 0" primary :busy="isSending" @press="offer">
          {{ tell("give.make", { n: chosen.length }) }}
        </ActionButton>
      </template>
      <ActionButton :blocked="isSending" @press="isChoosing = !isChoosing">
        {{ tell(isChoosing ? "give.stop" : "give.start") }}
      </ActionButton>
    </template>
  </section>
</template>
