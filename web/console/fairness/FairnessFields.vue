<script setup lang="ts">
import { computed } from "vue";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { kinds } from "../campaigns/kinds.ts";
import type { FieldErrors } from "../forms/field-reader.ts";
import SwitchField from "../forms/SwitchField.vue";
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";
import ChallengeFields from "./ChallengeFields.vue";
import EligibilityFields from "./EligibilityFields.vue";
import type { FairnessForm } from "./fairness-form.ts";
import RateRuleFields from "./RateRuleFields.vue";

const { campaign } = defineProps<{ campaign: FullCampaign; errors: FieldErrors }>();
const form = defineModel<FairnessForm>({ required: true });

const roomTerms = computed(() =>
  kinds[campaign.kind].isOpenToAll?.(campaign.rules)
    ? (["admitPerSecond", "passSeconds"] as const)
    : (["admitPerSecond", "passSeconds", "passesPerUnit", "headStartSeconds"] as const),
);
</script>

<template>
  <section class="card">
    <h2>{{ t("room.title") }}</h2>
    <div class="stack">
      <SwitchField v-model="form.hasRoom" :label="t('room.use')" :hint="t('room.lead')" />
      <div v-if="form.hasRoom" class="pairs">
        <TextField
          v-for="name in roomTerms"
          :key="name"
          v-model="form.room[name]"
          :label="t(`room.${name}`)"
          :hint="t(`room.${name}Hint`)"
          :error="errors[`waitingRoom.${name}`]"
          :inputmode="name === 'passesPerUnit' ? 'decimal' : 'numeric'"
        />
      </div>
    </div>
  </section>
  <ChallengeFields v-model="form" :kind="campaign.kind" :errors="errors" />
  <RateRuleFields v-model="form.rateRules" :kind="campaign.kind" :errors="errors" />
  <section class="card">
    <h2>{{ t("caps.title") }}</h2>
    <div class="stack">
      <p class="muted">{{ t("caps.lead") }}</p>
      <div class="fields">
        <TextField
          v-for="(_, name) in form.caps"
          :key="name"
          v-model="form.caps[name]"
          :label="t(`caps.${name}`)"
          :hint="t(`caps.${name}Hint`)"
          :error="errors[`caps.${name}`]"
          inputmode="numeric"
        />
      </div>
    </div>
  </section>
  <EligibilityFields v-model="form" :errors="errors" />
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  column-gap: 16px;
}
</style>
