<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef } from "vue";
import { t } from "../messages/translate.ts";

defineProps<{ total: string; label?: string }>();

const bar = useTemplateRef<HTMLElement>("bar");

// On a phone the bar floats, and a notice makes it taller, so the page must end above it.
const observer = new ResizeObserver(() => {
  document.body.style.setProperty("--bottom-bar", `${bar.value?.offsetHeight ?? 0}px`);
});
onMounted(() => bar.value && observer.observe(bar.value));
onUnmounted(() => observer.disconnect());
</script>

<template>
  <div ref="bar" class="bar">
    <div role="status"><slot name="notice" /></div>
    <div class="spread">
      <p class="total">
        <span class="muted">{{ label ?? t("price.total") }}</span>
        <strong>{{ total }}</strong>
      </p>
      <div class="action"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.bar {
  z-index: 5;
  bottom: 0;
  background: var(--paper);
}

[role="status"] > :deep(*) {
  margin-bottom: 10px;
}

.total {
  display: grid;
  line-height: 1.25;
}

strong {
  color: var(--brand);
  font-size: 20px;
}

.action {
  display: grid;
  flex: none;
  min-width: 52%;
}

@media (max-width: 759px) {
  .bar {
    position: fixed;
    right: 0;
    left: 0;
    padding: 12px 16px calc(12px + env(safe-area-inset-bottom));
    box-shadow: 0 -1px 12px rgb(0 0 0 / 10%);
  }
}

@media (min-width: 760px) {
  .bar {
    position: sticky;
    padding: 16px 20px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: 0 2px 12px rgb(0 0 0 / 6%);
  }
}
</style>
