<script setup lang="ts">
defineProps<{ tiles: readonly { label: string; value: string; note: string }[] }>();
</script>

<template>
  <dl class="tiles">
    <div v-for="{ label, value, note } in tiles" :key="label" class="card">
      <dt>{{ label }}</dt>
      <dd class="value">{{ value }}</dd>
      <dd class="muted">{{ note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
  margin: 0;
}

.tiles .card {
  padding-block: 14px;
}

dd {
  margin: 0;
  font-size: 13px;
}

.value {
  font-size: clamp(18px, 2vw, 28px);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

@media (min-width: 700px) {
  .tiles {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
