<script setup lang="ts">
import type { Explanations } from "../messages/explain.ts";
import { t } from "../messages/translate.ts";
import SubmitForm from "./SubmitForm.vue";
import type { Submission } from "./use-submit.ts";

const props = defineProps<{
  title: string;
  submission: Submission;
  action: string;
  isDangerous?: boolean;
  explanations?: Explanations;
}>();
const emit = defineEmits<{ submit: []; close: [] }>();

function close(): void {
  // Closing now would hide the outcome of a call that is already on its way.
  if (!props.submission.isBusy) emit("close");
}
</script>

<template>
  <el-dialog
    :model-value="true"
    :title="title"
    :close-on-click-modal="false"
    :before-close="close"
    append-to-body
  >
    <SubmitForm
      :submission="submission"
      :action="action"
      :is-dangerous="isDangerous"
      :explanations="explanations"
      @submit="emit('submit')"
    >
      <slot />
      <template #buttons>
        <el-button @click="close">{{ t("general.back") }}</el-button>
      </template>
    </SubmitForm>
  </el-dialog>
</template>
