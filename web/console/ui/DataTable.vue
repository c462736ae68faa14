<script setup lang="ts">
// A real table, because Element Plus splits its own in two, which parts cells from their headings.
defineProps<{ label: string }>();
</script>

<template>
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. -->
  <section class="data-table" tabindex="0" :aria-label="label">
    <table>
      <thead>
        <tr>
          <slot name="head" />
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </section>
</template>

<style>
.data-table {
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: #fff;
}

.data-table table {
  width: 100%;
  border-collapse: collapse;
  white-space: nowrap;
}

.data-table :is(th, td) {
  padding: 10px 14px;
  text-align: start;
}

.data-table th {
  background: #fafbfc;
  color: var(--el-text-color-secondary);
  font-size: 13px;
  font-weight: 600;
}

.data-table td {
  border-top: 1px solid var(--line);
}

.data-table .number {
  text-align: end;
  font-variant-numeric: tabular-nums;
}

.data-table .wraps {
  min-width: 150px;
  white-space: normal;
  overflow-wrap: anywhere;
}

.data-table .row {
  flex-wrap: nowrap;
}

.data-table a:not(:hover) {
  text-decoration: none;
}
</style>
