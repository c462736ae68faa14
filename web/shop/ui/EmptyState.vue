<script setup lang="ts">
const { heading = "h2" } = defineProps<{
  icon: string;
  title: string;
  text?: string;
  /** `h1` where this is the whole page. */
  heading?: "h1" | "h2";
}>();
</script>

<template>
  <div class="empty">
    <VanIcon class="icon" :name="icon" aria-hidden="true" />
    <component :is="heading" class="title">{{ title }}</component>
    <p v-if="text">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  gap: 10px;
  justify-items: center;
  max-width: 400px;
  margin: 0 auto;
  padding: 48px 16px;
  text-align: center;
}

.icon {
  padding: 20px;
  border-radius: 50%;
  background: var(--line);
  color: var(--muted);
  font-size: 32px;
}

.title {
  font-size: 18px;
}

p {
  margin-bottom: 6px;
  color: var(--muted);
}
</style>
