<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from "vue";
import { useRoute, useRouter } from "vue-router";
import NoticeBoard from "../notices/NoticeBoard.vue";
import { pictureUrl } from "./client.ts";
import { startClock } from "./clock.ts";
import LinkNotice from "./LinkNotice.vue";
import SavedOrLoading from "./SavedOrLoading.vue";
import ShopFooter from "./ShopFooter.vue";
import ShopHeader from "./ShopHeader.vue";
import { savedViews } from "./saved-views.ts";
import { userId } from "./session.ts";
import { loadShop, shop, shopProblem } from "./shop.ts";
import TapShield from "./TapShield.vue";

const route = useRoute();
const main = useTemplateRef<HTMLElement>("main");
const hasClock = ref(false);
const hasFailedToStart = ref(false);

void loadShop();
void startClock().then(() => {
  hasClock.value = true;
});
useRouter()
  .isReady()
  .catch(() => {
    hasFailedToStart.value = true;
  });

const mayShow = computed<boolean>(() => !route.meta.needsShopper || userId.value !== null);
const isReady = computed<boolean>(() => hasClock.value && route.matched.length > 0);

// A page starts afresh for another record or another person, and so need not watch for either.
const pageKey = computed<string>(() => JSON.stringify([route.params, userId.value]));

function retry(): void {
  if (hasFailedToStart.value) location.reload();
  else void loadShop();
}

// Keyboards and screen readers start each page at its content, as they would after a real load.
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
  { flush: "post" },
);

watchEffect(() => {
  const logo = shop.value?.logo;
  if (logo) document.querySelector("link[rel=icon]")?.setAttribute("href", pictureUrl(logo));
});
</script>

<template>
  <div class="shop" :class="{ 'with-tabs': !route.meta.hasActionBar }">
    <ShopHeader />
    <NoticeBoard v-if="userId && hasClock" :key="userId" :user-id="userId" />
    <template v-if="shop && userId">
      <component :is="check" v-for="({ check }, at) in savedViews" :key="`${userId} ${at}`" />
    </template>
    <main ref="main" tabindex="-1">
      <LinkNotice />
      <RouterView v-if="shop && isReady && mayShow" :key="pageKey" />
      <SavedOrLoading
        v-else
        :problem="hasFailedToStart ? { code: 'unreachable' } : shopProblem"
        @retry="retry"
      />
    </main>
    <ShopFooter />
    <TapShield :page="route.path + pageKey" :is-urgent="route.meta.isUrgent" />
  </div>
</template>

<style scoped>
.shop {
  display: flex;
  flex-direction: column;
  min-height: 100vh;
}

main {
  flex: 1;
  width: 100%;
  max-width: 1080px;
  margin: 0 auto;
  padding: 16px;
}

:root .shop main:focus {
  outline: none;
}

@media (max-width: 759px) {
  .shop {
    padding-bottom: var(--bottom-bar, 0);
  }

  .with-tabs {
    padding-bottom: calc(56px + env(safe-area-inset-bottom));
  }
}

@media (min-width: 760px) {
  main {
    padding: 28px 24px;
  }
}
</style>
