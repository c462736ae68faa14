<script setup lang="ts">
import { Calendar, Download } from "@element-plus/icons-vue";
import { computed, reactive, ref } from "vue";
import { api } from "../api/client.ts";
import TextField from "../forms/TextField.vue";
import { t } from "../messages/translate.ts";

const props = defineProps<{
  campaignId: string;
  what:
    | "orders"
    | "ledger"
    | "earnings"
    | "bargains"
    | "draws"
    | "entries"
    | "box-office"
    | "attendees"
    | "attendees-with-documents";
}>();

const isChoosing = ref(false);
const days = reactive({ from: "", to: "" });
const isBackward = computed(() => days.to !== "" && days.to < days.from);
const url = computed(() =>
  api.urlOf(`/v1/admin/campaigns/{id}/${props.what}.csv`, { id: props.campaignId }),
);
const query = computed(() => new URLSearchParams(Object.entries(days).filter(([, day]) => day)));
</script>

<template>
  <el-button-group>
    <el-button tag="a" :icon="Download" :href="url" download>
      <slot />
    </el-button>
    <el-button
      :icon="Calendar"
      :title="t('exportOf.dates')"
      :aria-label="t('exportOf.dates')"
      @click="isChoosing = true"
    />
  </el-button-group>
  <el-dialog v-if="isChoosing" v-model="isChoosing" :title="t('exportOf.dates')" append-to-body>
    <el-form class="stack" label-position="top" @submit.prevent>
      <p>{{ t("exportOf.datesLead") }}</p>
      <div class="fields">
        <TextField v-model="days.from" :label="t('exportOf.from')" type="date" max="9999-12-30" />
        <TextField
          v-model="days.to"
          :label="t('exportOf.to')"
          :error="isBackward ? t('exportOf.backward') : undefined"
          type="date"
          max="9999-12-30"
        />
      </div>
      <div class="row">
        <el-button v-if="isBackward" type="primary" :icon="Download" disabled>
          {{ t("exportOf.download") }}
        </el-button>
        <el-button
          v-else
          tag="a"
          type="primary"
          :icon="Download"
          :href="`${url}?${query}`"
          download
        >
          {{ t("exportOf.download") }}
        </el-button>
        <el-button @click="isChoosing = false">{{ t("general.back") }}</el-button>
      </div>
    </el-form>
  </el-dialog>
</template>
