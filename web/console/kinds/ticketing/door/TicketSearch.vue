<script setup lang="ts">
import { ref, shallowRef, watch } from "vue";
import { api } from "../../../api/client.ts";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import { withPriceType } from "../../../orders/lines.ts";
import ProblemAlert from "../../../ui/ProblemAlert.vue";
import { exactTime } from "../../../ui/times.ts";
import { seatName } from "../tickets/seat-name.ts";
import type { Performance } from "./performances.ts";
import type { DoorTicket } from "./scan.ts";
import type { Shown } from "./undecided-scans.ts";

const props = defineProps<{
  performance: Performance;
  scan: (shown: Shown) => Promise<void>;
  /** The ticket of the latest verdict. */
  checked?: DoorTicket;
  isOnline: boolean;
  isExit: boolean;
}>();
const emit = defineEmits<{ undo: [ticket: DoorTicket] }>();
const submission = useSubmit();
const typed = ref("");
const tickets = shallowRef<readonly DoorTicket[]>();
const mayHaveMore = ref(false);
const isAdmitting = ref(false);

// A row changes in its place. Searching again could put another ticket under the finger.
watch(
  () => props.checked,
  (checked) => {
    tickets.value = tickets.value?.map((each) => (each.id === checked?.id ? checked : each));
  },
);

async function search(): Promise<void> {
  const [path, body] = [{ id: props.performance.id }, { text: typed.value.trim() }];
  const found =
    body.text === ""
      ? undefined
      : await submission.run(() =>
          api.post("/v1/admin/campaigns/{id}/ticket-search", { path, body }),
        );
  tickets.value = found?.tickets;
  mayHaveMore.value = found?.mayHaveMore ?? false;
}

/** Whether this gate can pass the ticket, as far as the search knew. */
function canPass({ usedAt, inside }: DoorTicket): boolean {
  return props.isExit ? inside : !usedAt || (props.performance.reEntry && !inside);
}

async function admit({ id }: DoorTicket): Promise<void> {
  // A second tap would replace the verdict with "already used".
  if (isAdmitting.value) return;
  isAdmitting.value = true;
  await props.scan({ ticketId: id });
  isAdmitting.value = false;
}
</script>

<template>
  <form class="entry" @submit.prevent="search">
    <el-input
      v-model="typed"
      type="search"
      size="large"
      :aria-label="t('door.search')"
      :placeholder="t(isOnline ? 'door.search' : 'door.searchNeedsNetwork')"
      maxlength="300"
      autocomplete="off"
    />
    <el-button native-type="submit" size="large">{{ t("orders.search") }}</el-button>
  </form>
  <p v-if="submission.errors.text" class="card muted" role="alert">{{ t("door.tooShort") }}</p>
  <ProblemAlert
    v-else-if="submission.problem"
    :problem="submission.problem"
    :explanations="{ unreachable: 'door.searchNeedsNetwork' }"
  />
  <p v-if="mayHaveMore" class="card muted" role="alert">{{ t("door.moreFound") }}</p>
  <p v-else-if="tickets?.length === 0" class="card muted" role="alert">{{ t("door.noneFound") }}</p>
  <ul v-if="tickets?.length" class="card">
    <li v-for="ticket in tickets" :key="ticket.id">
      <div class="typed">
        <p><strong>{{ ticket.name }}</strong> {{ ticket.document }}</p>
        <p>{{ withPriceType(ticket.tier, ticket.priceTypeName) }} · {{ seatName(ticket.seat) }}</p>
        <p v-if="ticket.usedAt" class="muted">
          {{
            t("door.usedAt", {
              time: exactTime(ticket.usedAt, performance.timeZone),
              by: ticket.usedBy ?? "",
            })
          }}
        </p>
        <el-button
          v-if="ticket.usedAt && !ticket.refunded && !performance.cancelledAt"
          @click="emit('undo', ticket)"
        >
          {{ t("door.undo") }}
        </el-button>
      </div>
      <el-tag v-if="ticket.refunded" type="danger" disable-transitions>
        {{ t("verdict.refunded") }}
      </el-tag>
      <el-tag v-else-if="performance.cancelledAt" type="danger" disable-transitions>
        {{ t("door.cancelled") }}
      </el-tag>
      <el-tag v-else-if="!canPass(ticket)" type="info" disable-transitions>
        {{ t(isExit ? "verdict.not_inside" : "door.used") }}
      </el-tag>
      <el-button v-else type="primary" size="large" @click="admit(ticket)">
        {{ t(isExit ? "door.scanOut" : "door.admit") }}
      </el-button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding-block: 4px;
}

li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding-block: 10px;
}

li + li {
  border-top: 1px solid var(--line);
}
</style>
