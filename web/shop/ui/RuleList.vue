<script setup lang="ts">
/** Whatever is not a sentence is left out. */
defineProps<{ rules: readonly (string | false | null | undefined)[] }>();
</script>

<template>
  <ul>
    <li v-for="(rule, index) in rules.filter(Boolean)" :key="index">{{ rule }}</li>
  </ul>
</template>

<style scoped>
ul {
  padding-left: 18px;
  font-size: 14px;
  list-style: disc;
}

li + li {
  margin-top: 4px;
}
</style>
