<script setup lang="ts">
import PageHeader from "../ui/PageHeader.vue";
import BrandMark from "./BrandMark.vue";
import LanguageSwitch from "./LanguageSwitch.vue";

defineProps<{ title: string; lead?: string }>();
</script>

<template>
  <main class="entrance stack">
    <div class="row spread"><BrandMark /><LanguageSwitch /></div>
    <div class="card stack">
      <PageHeader :title="title" :lead="lead" />
      <slot />
    </div>
  </main>
</template>

<style scoped>
.entrance {
  max-width: 420px;
  margin: 0 auto;
  padding: 10vh 12px 40px;
}

.card {
  padding: 28px;
}
</style>
