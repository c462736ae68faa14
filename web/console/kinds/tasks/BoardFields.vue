<script setup lang="ts">
import { Plus } from "@element-plus/icons-vue";
import DurationField from "../../forms/DurationField.vue";
import type { FieldErrors } from "../../forms/field-reader.ts";
import TextField from "../../forms/TextField.vue";
import { t } from "../../messages/translate.ts";
import type { BoardForm } from "./board-form.ts";

defineProps<{ errors: FieldErrors }>();
const form = defineModel<BoardForm>({ required: true });

const modes = ["first_come", "priority", "bidding"] as const;
const maxSteps = 20;
const coolDownLabels = {
  drops: "board.drops",
  withinSeconds: "board.withinSeconds",
  seconds: "board.coolSeconds",
} as const;
</script>

<template>
  <section class="card">
    <h2>{{ t("kindCard.tasks") }}</h2>
    <div class="stack">
      <div>
        <el-radio-group v-model="form.mode" :aria-label="t('board.mode')">
          <el-radio v-for="mode in modes" :key="mode" :value="mode">{{
            t(`boardMode.${mode}`)
          }}</el-radio>
        </el-radio-group>
        <p class="muted">{{ t("board.modeHint") }}</p>
      </div>
      <div v-if="form.mode === 'priority'">
        <div v-for="(step, index) in form.headStart" :key="index" class="step">
          <TextField
            v-model="step.minLevel"
            :label="t('board.minLevel')"
            :error="errors[`rules.headStart[${index}].minLevel`]"
          />
          <TextField
            v-model="step.seconds"
            :label="t('board.wait')"
            :error="errors[`rules.headStart[${index}].seconds`]"
            inputmode="numeric"
          />
          <el-button
            :disabled="form.headStart.length === 1"
            @click="form.headStart.splice(index, 1)"
          >
            {{ t("general.remove") }}
          </el-button>
        </div>
        <div class="row">
          <el-button
            :icon="Plus"
            :disabled="form.headStart.length >= maxSteps"
            @click="form.headStart.push({ minLevel: '', seconds: '' })"
          >
            {{ t("board.addStep") }}
          </el-button>
          <p class="muted">{{ t("board.headStartLead") }}</p>
        </div>
      </div>
      <div v-else-if="form.mode === 'bidding'" class="fields">
        <TextField
          v-model="form.biddingSeconds"
          :label="t('board.biddingSeconds')"
          :hint="t('board.biddingHint')"
          :error="errors['rules.biddingSeconds']"
          inputmode="numeric"
        />
        <TextField
          v-model="form.bidsPerDay"
          :label="t('board.bidsPerDay')"
          :hint="t('general.emptyIsUnlimited')"
          :error="errors['rules.bidsPerDay']"
          inputmode="numeric"
        />
      </div>
      <div>
        <div><el-checkbox v-model="form.regrab">{{ t("board.regrab") }}</el-checkbox></div>
        <el-checkbox v-model="form.hasCoolDown">{{ t("board.coolDown") }}</el-checkbox>
        <p class="muted">{{ t("board.coolDownHint") }}</p>
      </div>
      <div v-if="form.hasCoolDown" class="fields">
        <TextField
          v-for="(label, name) in coolDownLabels"
          :key="name"
          v-model="form.coolDown[name]"
          :label="t(label)"
          :error="errors[`rules.coolDown.${name}`]"
          inputmode="numeric"
        />
      </div>
      <DurationField
        v-model="form.staleSeconds"
        :label="t('board.staleSeconds')"
        :hint="t('board.staleHint')"
        :error="errors['rules.staleSeconds']"
      />
    </div>
  </section>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  gap: 16px;
}

.step > .el-button {
  margin-top: 30px;
}
</style>
