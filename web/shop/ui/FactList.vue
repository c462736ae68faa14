<script setup lang="ts">
defineProps<{
  /** A fact with no value is left out. */
  facts: readonly (readonly [name: string, value: string | null])[];
  /** On a phone, each value then gets the whole width. */
  long?: boolean;
}>();
</script>

<template>
  <dl :class="{ long }">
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

@media (max-width: 479px) {
  .long {
    display: block;
  }

  .long dd + dt {
    margin-top: 10px;
  }
}
</style>
