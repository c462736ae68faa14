<script setup lang="ts">
defineProps<{ label: string; isQuiet?: boolean; isSmall?: boolean; isOff?: boolean }>();
defineEmits<{ press: [] }>();
</script>

<template>
  <!-- On H5 this becomes a uni-button, which has no role of its own. -->
  <button
    role="button"
    class="action"
    :class="{ quiet: isQuiet, small: isSmall, off: isOff }"
    hover-class="off"
    :aria-disabled="isOff"
    @click.stop="isOff || $emit('press')"
  >
    {{ label }}
  </button>
</template>

<style scoped>
.action {
  margin: 0;
  padding: 11px 20px;
  border: 1px solid var(--brand);
  border-radius: 10px;
  background: var(--brand);
  color: #fff;
  font-size: 16px;
  font-weight: 600;
  line-height: 24px;
}

.action::after {
  border: none;
}

.quiet {
  border-color: var(--edge);
  background: var(--paper);
  color: var(--ink);
}

.small {
  flex: none;
  padding: 7px 22px;
  font-size: 15px;
}

.off {
  opacity: 0.5;
}
</style>
