<script setup lang="ts">
import { forgetDeviceMemory } from "../app/device-memory.ts";
import { savedViews } from "../app/saved-views.ts";
import { isSignOutUnconfirmed, signOut, userId } from "../app/session.ts";
import { shop } from "../app/shop.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import ActionButton from "../ui/ActionButton.vue";
import NoticeBox from "../ui/NoticeBox.vue";
import LanguageChoice from "./LanguageChoice.vue";
import WhoIAm from "./WhoIAm.vue";

useTitle(() => t("account.title"));

const links = [
  ["/orders", "nav.myOrders"],
  ["/terms", "notice.terms"],
  ["/privacy", "notice.privacy"],
] as const;
</script>

<template>
  <div class="stack narrow">
    <h1>{{ t("account.title") }}</h1>
    <WhoIAm v-if="userId" />
    <section v-else class="card stack">
      <div>
        <h2>{{ t("account.signedOut") }}</h2>
        <p class="muted">{{ t("account.signedOutText") }}</p>
      </div>
      <template v-if="isSignOutUnconfirmed">
        <NoticeBox tone="bad" role="alert">{{ t("account.signOutUnconfirmed") }}</NoticeBox>
        <ActionButton @press="signOut">{{ t("account.signOutAgain") }}</ActionButton>
      </template>
      <ActionButton primary @press="$router.push('/sign-in?return=/account')">
        {{ t("signIn.title") }}
      </ActionButton>
      <ActionButton v-if="savedViews.length > 0" @press="forgetDeviceMemory()">
        {{ t("account.forgetSaved") }}
      </ActionButton>
    </section>
    <LanguageChoice />
    <ul class="card links">
      <li v-for="[ path, label ] in links" :key="path">
        <RouterLink class="spread" :to="path">
          {{ t(label) }} <VanIcon name="arrow" color="var(--muted)" aria-hidden="true" />
        </RouterLink>
      </li>
    </ul>
    <section v-if="shop?.contact" class="card stack">
      <h2>{{ t("account.contact") }}</h2>
      <p class="typed">{{ shop.contact }}</p>
    </section>
    <ActionButton v-if="userId" @press="signOut">{{ t("account.signOut") }}</ActionButton>
  </div>
</template>

<style scoped>
.links {
  padding-top: 2px;
  padding-bottom: 2px;
}

li + li {
  border-top: 1px solid var(--line);
}

a {
  padding: 13px 0;
}
</style>
