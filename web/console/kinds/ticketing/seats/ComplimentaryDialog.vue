<script setup lang="ts">
import type { Body } from "rushgate/client";
import { computed, reactive, ref } from "vue";
import { useRouter } from "vue-router";
import { parseWhole } from "../../../../shared/amounts.ts";
import type { Seat } from "../../../../shared/seat-map/seats.ts";
import { api } from "../../../api/client.ts";
import { newKey } from "../../../api/new-key.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import type { FieldReader } from "../../../forms/field-reader.ts";
import TextField from "../../../forms/TextField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import FoundPeople from "../../../people/FoundPeople.vue";
import { useNamedPeople } from "../../../people/use-named-people.ts";
import { notify } from "../../../ui/notify.ts";
import HolderFields from "../tickets/HolderFields.vue";
import { seatName } from "../tickets/seat-name.ts";
import { maxTickets, readHolders, useHolders } from "../tickets/use-holders.ts";

const props = defineProps<{ campaign: FullCampaign; seats: readonly Seat[] }>();
const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const submission = useSubmit();
const key = newKey();
// As they were when the dialog opened, so that no holder moves to another seat.
const seats = [...props.seats].sort((first, second) =>
  seatName(first).localeCompare(seatName(second), undefined, { numeric: true }),
);
const { id, items, rules } = props.campaign;
const standing = reactive(
  items
    .filter(({ seated, available }) => !seated && available > 0)
    .map((tier) => ({ tier, typed: "0" })),
);
const guest = ref("");
const account = ref("");
const named = useNamedPeople(() => [account.value]);

/** In the order of the lines. */
const places = computed(() => [
  ...seats.map((seat) => ({ id: `seat ${seat.id}`, label: seatName(seat) })),
  ...standing.flatMap(({ tier, typed }) =>
    Array.from({ length: Math.min(parseWhole(typed) ?? 0, maxTickets) }, (_, index) => ({
      id: `${index} ${tier.key}`,
      label: `${tier.name} ${index + 1}`,
    })),
  ),
]);
const isTooMany = computed(() => places.value.length > maxTickets);

const holders = useHolders(() => (rules.namedTickets && !isTooMany.value ? places.value : []));

function read(fields: FieldReader): Body<"issueComplimentary"> {
  const lines = [
    ...(seats.length > 0 ? [{ seats: seats.map((seat) => seat.id) }] : []),
    ...standing
      .map(({ tier, typed }) => ({
        item: tier.key,
        quantity: fields.whole(
          `places.${tier.key}`,
          typed || "0",
          0,
          Math.min(tier.available, maxTickets),
        ),
      }))
      .filter(({ quantity }) => quantity > 0),
  ];
  if (lines.length === 0) fields.refuse("lines", t("complimentary.lead"));
  if (isTooMany.value) fields.refuse("lines", t("complimentary.tooMany", { max: maxTickets }));
  const userId = named.read(fields, "userId", account.value.trim() || undefined);
  if (!rules.namedTickets) return { lines, userId, name: guest.value.trim() || undefined };
  return { lines, userId, holders: readHolders(fields, holders.value) };
}

async function issue(): Promise<void> {
  await named.lookUp();
  const order = await submission.send(read, (body) =>
    api.post("/v1/admin/campaigns/{id}/complimentary", { path: { id }, key, body }),
  );
  if (!order) return;
  notify(t("complimentary.done"));
  emit("close");
  await router.push(`/orders/${order.no}`);
}
</script>

<template>
  <FormDialog
    :title="t('complimentary.issue')"
    :action="t('complimentary.issue')"
    :submission="submission"
    @submit="issue"
    @close="emit('close')"
  >
    <p v-if="submission.errors.lines" class="wrong" role="alert">{{ submission.errors.lines }}</p>
    <p v-else-if="isTooMany" class="wrong">{{ t("complimentary.tooMany", { max: maxTickets }) }}</p>
    <p v-else-if="seats.length === 0">{{ t("complimentary.lead") }}</p>
    <div v-else-if="!rules.namedTickets" class="row">
      <el-tag v-for="seat in seats" :key="seat.id" disable-transitions>{{ seatName(seat) }}</el-tag>
    </div>
    <div class="fields">
      <TextField
        v-for="line in standing"
        :key="line.tier.key"
        v-model="line.typed"
        :label="t('complimentary.places', { tier: line.tier.name })"
        :error="submission.errors[`places.${line.tier.key}`]"
        inputmode="numeric"
      />
      <TextField
        v-if="!rules.namedTickets"
        v-model="guest"
        :label="t('complimentary.guest')"
        :hint="t('complimentary.guestHint')"
        :error="submission.errors.name"
        maxlength="100"
      />
    </div>
    <HolderFields :holders="holders" :submission="submission" />
    <TextField
      v-model="account"
      :label="t('people.account')"
      :hint="t('people.accountHint')"
      :error="submission.errors.userId"
    />
    <FoundPeople :named="named" />
  </FormDialog>
</template>

<style scoped>
.wrong {
  color: var(--el-color-danger);
}
</style>
