<script setup lang="ts">
import { computed } from "vue";
import FormField from "../../../forms/FormField.vue";
import TextField from "../../../forms/TextField.vue";
import { t } from "../../../messages/translate.ts";
import type { GateSettings } from "./gate-settings.ts";

const { tiers, allowsReEntry } = defineProps<{
  tiers: Record<string, string>;
  allowsReEntry: boolean;
}>();
const settings = defineModel<GateSettings>({ required: true });
// A chosen tier stays on offer, so that it can be cleared while there is no list.
const items = computed(() => [...new Set([...Object.keys(tiers), ...settings.value.items])]);
const summary = computed(() => {
  const { name, direction, items: chosen } = settings.value;
  const names = chosen.map((item) => tiers[item] ?? item).join(", ");
  const exit = allowsReEntry && direction === "out" && t("gate.out");
  return [t("gate.settings"), name.trim(), exit, names].filter(Boolean).join(" · ");
});
</script>

<template>
  <details class="card">
    <summary class="typed">{{ summary }}</summary>
    <el-form label-position="top" @submit.prevent>
      <TextField
        v-model="settings.name"
        :label="t('gate.name')"
        :hint="t('gate.nameHint')"
        maxlength="50"
      />
      <FormField v-if="allowsReEntry" :label="t('gate.direction')">
        <el-radio-group v-model="settings.direction">
          <el-radio value="in">{{ t("gate.in") }}</el-radio>
          <el-radio value="out">{{ t("gate.out") }}</el-radio>
        </el-radio-group>
      </FormField>
      <FormField v-if="items.length > 0" :label="t('gate.tiers')" :hint="t('gate.tiersHint')">
        <el-checkbox-group v-model="settings.items">
          <el-checkbox v-for="item in items" :key="item" :value="item">
            {{ tiers[item] ?? item }}
          </el-checkbox>
        </el-checkbox-group>
      </FormField>
      <el-checkbox v-model="settings.isMuted">{{ t("gate.mute") }}</el-checkbox>
    </el-form>
  </details>
</template>

<style scoped>
details {
  padding-block: 12px;
}

summary {
  cursor: pointer;
}

form {
  margin-top: 12px;
}
</style>
