<script setup lang="ts">
import { Refresh } from "@element-plus/icons-vue";
import { computed, shallowReactive } from "vue";
import { api } from "../api/client.ts";
import { useLoad } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PageHeader from "../ui/PageHeader.vue";
import CheckRow from "./CheckRow.vue";
import { type Check, groups } from "./checks.ts";
import TestMessageForm from "./TestMessageForm.vue";

const load = useLoad(() => api.patiently.get("/v1/admin/checklist"));
/** The results of test messages, which replace those of the checks that send none. */
const byMessage = shallowReactive(new Map<Check["check"], Check>());
const checks = computed(() => load.data?.data.map((one) => byMessage.get(one.check) ?? one) ?? []);

const summary = computed(() => {
  const numberOf = (wanted: Check["status"]): number =>
    checks.value.filter(({ status }) => status === wanted).length;
  return t("checklist.summary", {
    passed: numberOf("passed"),
    failed: numberOf("failed"),
    unset: numberOf("not_set_up"),
    untested: numberOf("untested"),
  });
});

function checksAmong(names: readonly Check["check"][]): Check[] {
  return checks.value.filter(({ check }) => names.includes(check));
}

function runAgain(): void {
  byMessage.clear();
  void load.reload();
}
</script>

<template>
  <div class="stack narrow">
    <PageHeader :title="t('section.go-live')" :lead="t('checklist.lead')" />
    <LoadState :load="load">
      <div class="row spread">
        <strong role="status">{{ summary }}</strong>
        <el-button :icon="Refresh" :loading="load.isLoading" @click="runAgain">
          {{ t("checklist.runAgain") }}
        </el-button>
      </div>
      <section v-for="(names, group) in groups" :key="group" class="card">
        <h2>{{ t(`checkGroup.${group}`) }}</h2>
        <CheckRow v-for="one in checksAmong(names)" :key="one.check" :result="one">
          <TestMessageForm
            v-if="(one.check === 'mail' || one.check === 'sms') && one.status !== 'not_set_up'"
            :channel="one.check === 'mail' ? 'email' : 'phone'"
            @sending="byMessage.delete(one.check)"
            @done="byMessage.set(one.check, $event)"
          />
        </CheckRow>
      </section>
    </LoadState>
  </div>
</template>
