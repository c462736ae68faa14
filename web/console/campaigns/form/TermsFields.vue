<script setup lang="ts">
import { computed } from "vue";
import { locale } from "../../../shared/language.ts";
import DurationField from "../../forms/DurationField.vue";
import type { FieldErrors } from "../../forms/field-reader.ts";
import SelectField from "../../forms/SelectField.vue";
import SwitchField from "../../forms/SwitchField.vue";
import TextField from "../../forms/TextField.vue";
import TimeField from "../../forms/TimeField.vue";
import { t } from "../../messages/translate.ts";
import PicturesField from "../../pictures/PicturesField.vue";
import { sectionsOf } from "../../selling/terms/sections.ts";
import type { FullCampaign } from "../campaign.ts";
import type { ItemForm } from "../items/item-form.ts";
import { kinds, say } from "../kinds.ts";
import HoursFields from "./HoursFields.vue";
import KindFields from "./KindFields.vue";
import { type TermsForm, usesHold } from "./terms-form.ts";

defineProps<{
  errors: FieldErrors;
  items: readonly ItemForm[];
  /** Missing while it is new. */
  campaign?: FullCampaign;
  currencyHint?: string;
}>();
const form = defineModel<TermsForm>({ required: true });

const own = computed(() => kinds[form.value.kind].terms);

const currencies = computed(() => {
  const names = new Intl.DisplayNames(locale.value, { type: "currency" });
  return Intl.supportedValuesOf("currency").map((value) => ({
    value,
    label: `${value} · ${names.of(value)}`,
  }));
});
</script>

<template>
  <section class="card">
    <h2>{{ t("terms.about") }}</h2>
    <TextField
      v-model="form.title"
      :label="t('terms.title')"
      :error="errors.title"
      maxlength="200"
    />
    <TextField
      v-model="form.description"
      :label="t('terms.description')"
      :error="errors.description"
      type="textarea"
      :rows="3"
      maxlength="10000"
    />
    <PicturesField
      v-model="form.pictures"
      :label="t('terms.pictures')"
      :hint="t('terms.picturesHint')"
      :error="errors.pictures"
      :max="10"
    />
    <div class="fields">
      <SelectField
        v-model="form.currency"
        :label="t('terms.currency')"
        :hint="currencyHint ?? t('terms.currencyHint')"
        :error="errors.currency"
        :options="currencies"
        :disabled="campaign && campaign.status !== 'draft'"
        filterable
      />
    </div>
    <SwitchField
      v-model="form.unlisted"
      :label="t('terms.unlisted')"
      :hint="t('terms.unlistedHint')"
    />
  </section>
  <slot />
  <component
    :is="own.beforeHours"
    v-if="own.beforeHours"
    v-bind="{ form, errors, items, campaign }"
  />
  <HoursFields v-model="form" :errors="errors" :campaign="campaign" />
  <component :is="own.fields" v-if="own.fields" v-bind="{ form, errors, items, campaign }" />
  <KindFields v-else v-model="form" :errors="errors" />
  <component
    :is="fields"
    v-for="({ fields }, index) in sectionsOf(form)"
    :key="index"
    v-model="form"
    :errors="errors"
    :items="items"
  />
  <section class="card">
    <h2>{{ t("terms.rules") }}</h2>
    <DurationField
      v-if="own.hasLongHold"
      v-model="form.holdSeconds"
      :label="say(form, 'terms.holdSeconds')"
      :hint="say(form, 'terms.holdHint')"
      :error="errors.holdSeconds"
    />
    <div v-else class="fields">
      <TextField
        v-if="usesHold(form)"
        v-model="form.holdSeconds"
        :label="say(form, 'terms.holdSeconds')"
        :hint="say(form, 'terms.holdHint')"
        :error="errors.holdSeconds"
        inputmode="numeric"
      />
      <TextField
        v-model="form.perUserLimit"
        :label="say(form, 'terms.perUserLimit')"
        :hint="say(form, 'terms.limitHint')"
        :error="errors.perUserLimit"
        inputmode="numeric"
      />
      <TextField
        v-if="!kinds[form.kind].takesNoMoney"
        v-model="form.unpaidHolds"
        :label="t('terms.unpaidHolds')"
        :hint="t('terms.unpaidHoldsHint')"
        :error="errors['rules.unpaidHolds']"
        inputmode="numeric"
      />
    </div>
    <div class="fields">
      <TextField
        v-model="form.userPerSecond"
        :label="t('terms.userPerSecond')"
        :error="errors['rateLimits.userPerSecond']"
        inputmode="numeric"
      />
      <TextField
        v-model="form.ipPerSecond"
        :label="t('terms.ipPerSecond')"
        :hint="t('terms.ipHint')"
        :error="errors['rateLimits.ipPerSecond']"
        inputmode="numeric"
      />
    </div>
  </section>
  <section v-if="!kinds[form.kind].takesNoMoney" class="card">
    <h2>{{ t("terms.refunds") }}</h2>
    <div class="stack">
      <SwitchField
        v-model="form.shopperRefunds"
        :label="t('terms.shopperRefunds')"
        :hint="t('terms.shopperRefundsHint')"
      />
      <TimeField
        v-if="form.shopperRefunds"
        v-model="form.shopperRefundsUntil"
        :label="t('terms.shopperRefundsUntil')"
        :time-zone="form.timeZone"
        :hint="t('terms.shopperRefundsUntilHint', { zone: form.timeZone })"
        :error="errors['rules.shopperRefundsUntil']"
      />
    </div>
  </section>
</template>
