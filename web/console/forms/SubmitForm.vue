<script setup lang="ts">
import { nextTick, provide, ref, useTemplateRef, watch } from "vue";
import type { Explanations } from "../messages/explain.ts";
import ProblemAlert from "../ui/ProblemAlert.vue";
import { uploadsKey } from "./uploads.ts";
import { type Submission, submissionKey } from "./use-submit.ts";

const props = defineProps<{
  submission: Submission;
  action: string;
  isDangerous?: boolean;
  /** For a form beside the main one. */
  isSecondary?: boolean;
  explanations?: Explanations;
}>();
const emit = defineEmits<{ submit: [] }>();

const body = useTemplateRef<HTMLElement>("body");
const isMarked = ref(false);
const uploads = ref(0);
provide(uploadsKey, uploads);
provide(submissionKey, props.submission);

watch(
  () => props.submission.errors,
  async () => {
    await nextTick();
    const firstWrong = body.value?.querySelector<HTMLElement>(
      "[aria-invalid=true], [data-invalid]",
    );
    isMarked.value = Boolean(firstWrong);
    firstWrong?.focus();
  },
);
</script>

<template>
  <el-form label-position="top" @submit.prevent="emit('submit')">
    <div ref="body" class="stack">
      <slot />
      <ProblemAlert
        v-if="submission.problem && !isMarked"
        :problem="submission.problem"
        :explanations="explanations"
      />
      <div class="row">
        <el-button
          native-type="submit"
          :type="isDangerous ? 'danger' : isSecondary ? 'default' : 'primary'"
          :loading="submission.isBusy || uploads > 0"
        >
          {{ action }}
        </el-button>
        <slot name="buttons" />
      </div>
    </div>
  </el-form>
</template>
