<script setup lang="ts">
defineProps<{ origin?: { channel: string | null; device: string | null } }>();
</script>

<template>
  <td>{{ origin?.channel ?? "—" }}</td>
  <td class="wraps"><code>{{ origin?.device ?? "—" }}</code></td>
</template>
