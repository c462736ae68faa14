<script setup lang="ts">
/** A fact with no value is left out. */
defineProps<{ facts: readonly (readonly [name: string, value: string | null])[] }>();
</script>

<template>
  <dl>
    <template v-for="[ name, value ] in facts" :key="name">
      <template v-if="value">
        <dt>{{ name }}</dt>
        <dd class="typed">{{ value }}</dd>
      </template>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 8px 20px;
  font-size: 14px;
}

dt {
  color: var(--muted);
}
</style>
