<script setup lang="ts">
import { t } from "../messages/translate.ts";
import { shop } from "./shop.ts";
</script>

<template>
  <footer v-if="shop" class="muted">
    <p v-if="shop.footer" class="typed">{{ shop.footer }}</p>
    <p class="links">
      <RouterLink v-if="shop.terms" to="/terms">{{ t("notice.terms") }}</RouterLink>
      <RouterLink v-if="shop.privacy" to="/privacy">{{ t("notice.privacy") }}</RouterLink>
      <a v-if="shop.icpNumber" href="https://beian.miit.gov.cn/" target="_blank" rel="noreferrer">
        {{ shop.icpNumber }}
      </a>
    </p>
  </footer>
</template>

<style scoped>
footer {
  padding: 16px 16px 20px;
  text-align: center;
}

.links {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

a {
  padding: 6px 8px;
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
