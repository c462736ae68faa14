<script setup lang="ts">
import { computed } from "vue";
import { useRoute } from "vue-router";
import { device } from "../app/device.ts";
import { returnPath } from "../app/return-path.ts";
import { savedViews } from "../app/saved-views.ts";
import { hasExpired } from "../app/session.ts";
import { shop } from "../app/shop.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import WechatSignIn from "../wechat/WechatSignIn.vue";
import CodeSignIn from "./CodeSignIn.vue";
import GuestSignIn from "./GuestSignIn.vue";

// Leaving this page once there is a token is the router's job.
useTitle(() => t("signIn.title"));

const route = useRoute();

const hasWechat = computed<boolean>(() => device === "wechat" && !!shop.value?.signIn.wechat);

const codeGoesTo = computed<"phone" | "email" | "either" | undefined>(() => {
  const { phone, email } = shop.value?.signIn ?? {};
  if (phone) return email ? "either" : "phone";
  return email ? "email" : undefined;
});

const hostUrl = computed<string | undefined>(() => {
  const loginUrl = shop.value?.signIn.loginUrl;
  if (!loginUrl) return undefined;
  const url = new URL(loginUrl);
  url.searchParams.set("return_to", location.origin + returnPath(route.query.return));
  return url.href;
});
</script>

<template>
  <div
    v-if="shop && (hasWechat || codeGoesTo || hostUrl || shop.signIn.guest)"
    class="card stack sign-in"
  >
    <div>
      <h1>{{ t("signIn.title") }}</h1>
      <p class="lead">{{ t("signIn.lead") }}</p>
    </div>
    <NoticeBox v-if="hasExpired" tone="wait" role="alert">{{ t("signIn.expired") }}</NoticeBox>
    <WechatSignIn v-if="hasWechat" />
    <p v-if="hasWechat && (codeGoesTo || hostUrl)" class="muted or">{{ t("signIn.or") }}</p>
    <CodeSignIn v-if="codeGoesTo" :goes-to="codeGoesTo" />
    <p v-if="codeGoesTo && hostUrl" class="muted or">{{ t("signIn.or") }}</p>
    <VanButton v-if="hostUrl" tag="a" :href="hostUrl" :type="codeGoesTo ? 'default' : 'primary'">
      {{ t("signIn.host", { shop: shop.name }) }}
    </VanButton>
    <GuestSignIn v-if="shop.signIn.guest" />
  </div>
  <EmptyState
    v-else
    icon="lock"
    heading="h1"
    :title="t('signIn.none')"
    :text="t(shop?.signIn.wechat ? 'signIn.onlyWechat' : 'signIn.noneText')"
  >
    <p v-if="shop?.contact" class="typed">{{ shop.contact }}</p>
    <RouterLink class="link" to="/">{{ t("nav.browse") }}</RouterLink>
  </EmptyState>
  <div v-for="({ view }, at) in savedViews" :key="at" class="saved-view">
    <component :is="view" />
  </div>
</template>

<style scoped>
.sign-in {
  gap: 16px;
  max-width: 420px;
  margin: 16px auto 0;
  padding: 24px 20px;
}

.saved-view {
  margin-top: 24px;
}

.lead {
  margin-top: 6px;
  color: var(--muted);
}

.or {
  text-align: center;
}

a {
  font-weight: 600;
}
</style>
