<script setup lang="ts">
import type { Body } from "rushgate/client";
import { reactive } from "vue";
import { api } from "../../../api/client.ts";
import FormDialog from "../../../forms/FormDialog.vue";
import type { FieldReader } from "../../../forms/field-reader.ts";
import { readTime } from "../../../forms/read-time.ts";
import TextField from "../../../forms/TextField.vue";
import TimeField from "../../../forms/TimeField.vue";
import { useSubmit } from "../../../forms/use-submit.ts";
import { t } from "../../../messages/translate.ts";
import { notify } from "../../../ui/notify.ts";
import type { Night } from "./show.ts";

const props = defineProps<{ campaign: Night }>();
const emit = defineEmits<{ done: [id: string]; close: [] }>();

const { id, title, timeZone, closesAt, rules, rounds, requiresCodeUntil } = props.campaign;
const { ballot, registration } = props.campaign;
const submission = useSubmit();
const form = reactive({ title, startsAt: "", opensAt: "" });

function read(fields: FieldReader): Body<"copyCampaign"> {
  const typedStart = fields.text("rules.startsAt", form.startsAt);
  const startsAt = readTime(fields, "rules.startsAt", typedStart, timeZone);
  /** A deadline stays as far from the start as it was. */
  const moved = (time?: string | null): string | null =>
    time && startsAt && rules.startsAt
      ? new Date(Date.parse(time) + Date.parse(startsAt) - Date.parse(rules.startsAt)).toISOString()
      : null;
  const opensAt = readTime(fields, "opensAt", form.opensAt, timeZone);
  const closing = moved(closesAt) ?? startsAt;
  if (opensAt && closing && opensAt >= closing) fields.refuse("opensAt", t("shows.opensLate"));
  const movedRounds = rounds.map((round) => ({
    ...round,
    opensAt: moved(round.opensAt) ?? round.opensAt,
    closesAt: moved(round.closesAt) ?? round.closesAt,
  }));
  if (opensAt && movedRounds.some((round) => round.opensAt < opensAt))
    fields.refuse("opensAt", t("rounds.opensLate"));
  return {
    rounds: movedRounds,
    requiresCodeUntil: moved(requiresCodeUntil) ?? requiresCodeUntil,
    ballot: ballot && {
      entriesCloseAt: moved(ballot.entriesCloseAt) ?? ballot.entriesCloseAt,
      offerSeconds: ballot.offerSeconds,
      reviewSeconds: ballot.reviewSeconds,
      beacon: ballot.beacon,
    },
    registration: registration && {
      closesAt: moved(registration.closesAt) ?? registration.closesAt,
    },
    title: fields.text("title", form.title),
    opensAt,
    closesAt: closing,
    rules: {
      startsAt,
      transfersUntil: moved(rules.transfersUntil),
      shopperRefundsUntil: rules.shopperRefunds ? moved(rules.shopperRefundsUntil) : null,
    },
  };
}

async function copy(): Promise<void> {
  const copied = await submission.send(read, (body) =>
    api.post("/v1/admin/campaigns/{id}/copy", { path: { id }, body }),
  );
  if (!copied) return;
  notify(t("shows.copied"));
  emit("done", copied.id);
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="t('shows.copy')"
    :action="t('campaigns.create')"
    :submission="submission"
    @submit="copy"
    @close="emit('close')"
  >
    <p>{{ t("shows.copyLead", { zone: timeZone }) }}</p>
    <div>
      <TextField
        v-model="form.title"
        :label="t('terms.title')"
        :error="submission.errors.title"
        maxlength="200"
      />
      <div class="fields">
        <TimeField
          v-model="form.startsAt"
          :label="t('rule.startsAt')"
          :time-zone="timeZone"
          :error="submission.errors['rules.startsAt']"
          is-in-minutes
        />
        <TimeField
          v-model="form.opensAt"
          :label="t('shows.onSale')"
          :time-zone="timeZone"
          :hint="t('terms.opensAtHint')"
          :error="submission.errors.opensAt"
          is-in-minutes
        />
      </div>
    </div>
  </FormDialog>
</template>
