<script setup lang="ts">
import { dateTime } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import type { FieldErrors } from "../../forms/field-reader.ts";
import SelectField from "../../forms/SelectField.vue";
import TimeField from "../../forms/TimeField.vue";
import { fromWallTime } from "../../forms/wall-time.ts";
import { t } from "../../messages/translate.ts";
import type { FullCampaign } from "../campaign.ts";
import { isFrozen, kinds, say } from "../kinds.ts";
import type { TermsForm } from "./terms-form.ts";

const { campaign } = defineProps<{ errors: FieldErrors; campaign?: FullCampaign }>();
const form = defineModel<TermsForm>({ required: true });

// The browser's list leaves out UTC, and other names for a zone that the API accepts.
const names = new Set([form.value.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
const zones = [...names].map((value) => ({ value, label: value }));

// Terms that publishing has frozen may count days from the opening in this zone, so it is frozen too.
const frozen = campaign && isFrozen(campaign) ? kinds[campaign.kind].freezing : undefined;
const isZoneFixed = frozen !== undefined;
const isOpeningFixed =
  isZoneFixed && (!campaign?.opensAt || Date.parse(campaign.opensAt) <= api.clock.now());

function hintFor(name: "opensAt" | "closesAt"): string {
  if (frozen && name === "opensAt" && isOpeningFixed) return t(frozen.openedHint);
  const reading = fromWallTime(form.value[name], form.value.timeZone);
  if ("instant" in reading) return t("terms.yourTime", { time: dateTime(reading.instant) });
  return say(form.value, `terms.${name}Hint`);
}
</script>

<template>
  <section class="card">
    <h2>{{ t("terms.hours") }}</h2>
    <SelectField
      v-model="form.timeZone"
      :label="t('terms.timeZone')"
      :hint="t(frozen?.zoneHint ?? 'terms.timeZoneHint')"
      :error="errors.timeZone"
      :options="zones"
      :disabled="isZoneFixed"
      filterable
    />
    <div class="fields">
      <TimeField
        v-for="name in ['opensAt', 'closesAt'] as const"
        :key="name"
        v-model="form[name]"
        :label="t(`terms.${name}`)"
        :time-zone="form.timeZone"
        :hint="hintFor(name)"
        :error="errors[name]"
        :disabled="name === 'opensAt' && isOpeningFixed"
      />
    </div>
  </section>
</template>
