<script setup lang="ts">
import { computed } from "vue";
import DurationField from "../../forms/DurationField.vue";
import GroupError from "../../forms/GroupError.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TimeField from "../../forms/TimeField.vue";
import { toWallTime } from "../../forms/wall-time.ts";
import { t } from "../../messages/translate.ts";
import type { SectionProps, SellingForm } from "./section.ts";

defineProps<SectionProps>();
const form = defineModel<SellingForm>({ required: true });

const ballot = computed(() => form.value.ballot);
const close = computed({
  get(): string {
    const { fixedClose, entriesCloseAt } = ballot.value;
    return fixedClose ? toWallTime(fixedClose, form.value.timeZone) : entriesCloseAt;
  },
  set(typed: string): void {
    ballot.value.entriesCloseAt = typed;
  },
});
const whyFixed = computed(() => {
  const { fixedClose, beacon } = ballot.value;
  return fixedClose ? t(beacon ? "ballot.fixed" : "ballot.fixedByClose") : undefined;
});
</script>

<template>
  <section class="card">
    <h2>{{ t("ballot.title") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="ballot.isOn"
        :label="t('ballot.isOn')"
        :hint="t(ballot.isPublished ? 'ballot.onlyInDraft' : 'ballot.hint')"
        :disabled="ballot.isPublished"
      />
      <GroupError :errors="errors" field="ballot" />
      <template v-if="ballot.isOn">
        <div class="fields">
          <TimeField
            v-model="close"
            :label="t('ballot.entriesCloseAt')"
            :time-zone="form.timeZone"
            :hint="whyFixed ?? t('ballot.closeHint', { zone: form.timeZone })"
            :error="errors['ballot.entriesCloseAt']"
            :disabled="Boolean(whyFixed)"
          />
          <DurationField
            v-model="ballot.reviewSeconds"
            :label="t('ballot.reviewSeconds')"
            :hint="whyFixed ?? t('ballot.reviewHint')"
            :error="errors['ballot.reviewSeconds']"
            :disabled="Boolean(whyFixed)"
          />
          <DurationField
            v-model="ballot.offerSeconds"
            :label="t('ballot.offerSeconds')"
            :hint="t('waitlist.offerHint')"
            :error="errors['ballot.offerSeconds']"
          />
        </div>
        <SwitchField
          v-model="ballot.beacon"
          :label="t('ballot.beacon')"
          :hint="t(ballot.isPublished ? 'ballot.fixed' : 'ballot.beaconHint')"
          :disabled="ballot.isPublished"
        />
        <GroupError :errors="errors" field="ballot.beacon" />
        <p class="outcome">{{ t("ballot.law") }}</p>
      </template>
    </div>
  </section>
</template>
