<script setup lang="ts">
import { Menu as MenuIcon } from "@element-plus/icons-vue";
import { computed, ref, useTemplateRef, watch } from "vue";
import { RouterLink, useRoute } from "vue-router";
import AlertBanner from "../alerts/AlertBanner.vue";
import { alerts } from "../alerts/alerts.ts";
import { session } from "../api/client.ts";
import { can } from "../api/session.ts";
import { kinds } from "../campaigns/kinds.ts";
import WarningBanner from "../checklist/WarningBanner.vue";
import { t } from "../messages/translate.ts";
import FailedRefundsBadge from "../payments/FailedRefundsBadge.vue";
import { failedRefunds } from "../payments/failed-refunds.ts";
import MoneyAlerts from "../payments/MoneyAlerts.vue";
import BrandMark from "./BrandMark.vue";
import LanguageSwitch from "./LanguageSwitch.vue";
import { sections } from "./sections.ts";

const route = useRoute();
const main = useTemplateRef<HTMLElement>("main");
const isMenuOpen = ref(false);
const permitted = computed(() => sections.filter(({ needs }) => can(needs)));

failedRefunds.keepFresh();
alerts.keepFresh();

// As after a page load, the keyboard starts at the new page and not back in the menu.
watch(
  () => route.matched[0],
  () => main.value?.focus({ preventScroll: true }),
);
</script>

<template>
  <div class="frame">
    <header class="side">
      <div class="row spread top">
        <BrandMark />
        <el-button
          class="toggle"
          :icon="MenuIcon"
          :aria-expanded="isMenuOpen"
          aria-controls="menu"
          @click="isMenuOpen = !isMenuOpen"
        >
          {{ t("general.menu") }}
          <FailedRefundsBadge />
        </el-button>
      </div>
      <div id="menu" class="menu" :class="{ open: isMenuOpen }">
        <nav :aria-label="t('general.menu')">
          <RouterLink
            v-for="{ name, icon } in permitted"
            :key="name"
            :to="{ name }"
            :class="{ current: route.path.startsWith(`/${name}`) }"
            @click="isMenuOpen = false"
          >
            <el-icon :size="17" aria-hidden="true"><component :is="icon" /></el-icon>
            {{ t(`section.${name}`) }}
            <FailedRefundsBadge v-if="name === 'payments'" />
          </RouterLink>
        </nav>
        <div v-if="session" class="row spread foot">
          <div class="typed">
            <p>{{ session.operator.name }}</p>
            <p class="muted">{{ t(`role.${session.operator.role}`) }}</p>
          </div>
          <LanguageSwitch />
        </div>
      </div>
    </header>
    <main ref="main" class="content stack" tabindex="-1">
      <AlertBanner />
      <WarningBanner />
      <MoneyAlerts />
      <template v-for="({ banner }, name) in kinds" :key="name"
        ><component :is="banner" v-if="banner" /></template
      >
      <slot />
    </main>
  </div>
</template>

<style scoped>
main {
  outline: none;
}

.side {
  display: flex;
  flex-direction: column;
  border-bottom: 1px solid var(--line);
  background: #fff;
}

.top,
.foot {
  padding: 12px 16px;
}

.foot {
  border-top: 1px solid var(--line);
}

.menu {
  display: none;
  flex: 1;
  flex-direction: column;
  justify-content: space-between;
}

.menu.open {
  display: flex;
}

nav {
  display: grid;
  gap: 2px;
  padding: 0 10px 10px;
}

nav a {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 9px 12px;
  border-radius: 7px;
  color: var(--el-text-color-regular);
  text-decoration: none;
}

nav a:hover {
  background: var(--ground);
}

nav a.current {
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
  font-weight: 600;
}

@media (min-width: 900px) {
  .frame {
    display: grid;
    grid-template-columns: 216px minmax(0, 1fr);
  }

  .side {
    position: sticky;
    top: 0;
    height: 100vh;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    border-bottom: 0;
  }

  .top {
    padding: 24px 20px 20px;
  }

  .toggle {
    display: none;
  }

  .menu {
    display: flex;
  }
}
</style>
