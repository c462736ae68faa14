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

@media (max-width: 1200px) {
  .data-table {
    /* A shadow shows that there is more to the right, until the white patch scrolls over it. */
    background:
      linear-gradient(#fff, #fff) right / 16px 100% no-repeat local,
      linear-gradient(to left, #1b223033, transparent) right / 14px 100% no-repeat,
      #fff;
  }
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
  min-width: 160px;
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
