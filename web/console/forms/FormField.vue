<script setup lang="ts">
import { useId } from "vue";

defineProps<{ label: string; hint?: string; error?: string }>();
const noteId = useId();
</script>

<template>
  <el-form-item :label="label" :validate-status="error ? 'error' : ''" :show-message="false">
    <slot :note-id="error || hint ? noteId : undefined" />
    <p v-if="error || hint" :id="noteId" class="note" :class="error ? 'wrong' : 'muted'">
      {{ error ?? hint }}
    </p>
  </el-form-item>
</template>

<style scoped>
.note {
  width: 100%;
  margin-top: 4px;
  font-size: 13px;
  line-height: 1.4;
}

.wrong {
  color: var(--el-color-danger);
}
</style>
