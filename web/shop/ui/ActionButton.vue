<script setup lang="ts">
const props = defineProps<{
  primary?: boolean;
  submits?: boolean;
  /** Unlike a disabled button, it keeps the focus, so it can be pressed the moment that it works. */
  blocked?: boolean;
  busy?: boolean;
}>();
const emit = defineEmits<{ press: [] }>();

function press(event: MouseEvent): void {
  if (props.blocked || props.busy) event.preventDefault();
  else emit("press");
}
</script>

<template>
  <VanButton
    :type="primary ? 'primary' : 'default'"
    :native-type="submits ? 'submit' : 'button'"
    :aria-disabled="blocked || busy"
    :class="{ blocked: blocked && !busy }"
    @click="press"
  >
    <span class="content">
      <VanLoading v-if="busy" size="16" color="currentColor" aria-hidden="true" />
      <slot />
    </span>
  </VanButton>
</template>

<style scoped>
.content {
  display: flex;
  gap: 8px;
  align-items: center;
  font-weight: 600;
}

.blocked {
  border-color: var(--line);
  background: var(--line);
  color: var(--muted);
  cursor: not-allowed;
}
</style>
