<script setup lang="ts">
import { useLoad } from "../../../api/use-load.ts";
import FormField from "../../../forms/FormField.vue";
import { explain } from "../../../messages/explain.ts";
import { t } from "../../../messages/translate.ts";
import { nightOf, readDoorPerformances } from "./performances.ts";

defineProps<{ error?: string }>();
const ids = defineModel<string[]>({ required: true });
const load = useLoad(readDoorPerformances);
</script>

<template>
  <FormField
    :label="t('door.limitTo')"
    :hint="t('door.limitHint')"
    :error="error ?? (load.problem && explain(load.problem))"
  >
    <el-select
      v-model="ids"
      :placeholder="t('door.allPerformances')"
      :loading="load.isLoading"
      :multiple-limit="200"
      :validate-event="false"
      multiple
      filterable
    >
      <el-option
        v-for="performance in load.data"
        :key="performance.id"
        :value="performance.id"
        :label="nightOf(performance)"
      />
    </el-select>
  </FormField>
</template>
