<script setup lang="ts">
import { useRoute } from "vue-router";
import { t } from "../messages/translate.ts";

const route = useRoute();

const tabs = [
  { path: "/", icon: "shop-o", label: "nav.sales", covers: /^\/($|campaigns)/ },
  { path: "/orders", icon: "orders-o", label: "nav.orders", covers: /^\/orders/ },
  { path: "/account", icon: "user-o", label: "nav.account", covers: /^\/account/ },
] as const;
</script>

<template>
  <nav :aria-label="t('nav.label')" :class="{ 'gives-way': route.meta.hasActionBar }">
    <RouterLink
      v-for="tab in tabs"
      :key="tab.path"
      :to="tab.path"
      :class="{ current: tab.covers.test(route.meta.tab ?? route.path) }"
    >
      <VanIcon :name="tab.icon" size="20" aria-hidden="true" />
      {{ t(tab.label) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
}

a {
  display: flex;
  align-items: center;
  color: var(--muted);
}

.current {
  color: var(--brand);
  font-weight: 600;
}

@media (max-width: 759px) {
  nav {
    position: fixed;
    right: 0;
    bottom: 0;
    left: 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    justify-content: center;
    height: 56px;
    font-size: 12px;
  }

  .gives-way {
    display: none;
  }
}

@media (min-width: 760px) {
  a {
    gap: 6px;
    padding: 8px 14px;
  }
}
</style>
