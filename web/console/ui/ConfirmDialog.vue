<script setup lang="ts">
import type { Result } from "rushgate/client";
import FormDialog from "../forms/FormDialog.vue";
import { useSubmit } from "../forms/use-submit.ts";
import type { Explanations } from "../messages/explain.ts";

const props = defineProps<{
  title: string;
  warning: string;
  action: string;
  explanations?: Explanations;
  call: () => Promise<Result<unknown>>;
}>();
const emit = defineEmits<{ done: []; close: [] }>();
const submission = useSubmit();

async function confirm(): Promise<void> {
  if (!(await submission.run(props.call))) return;
  emit("done");
  emit("close");
}
</script>

<template>
  <FormDialog
    :title="title"
    :action="action"
    :submission="submission"
    :explanations="explanations"
    is-dangerous
    @submit="confirm"
    @close="emit('close')"
  >
    <p>{{ warning }}</p>
  </FormDialog>
</template>
