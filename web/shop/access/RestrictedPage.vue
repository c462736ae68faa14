<script setup lang="ts">
import { userId } from "../app/session.ts";
import { signInAndReturnTo } from "../app/sign-in-path.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";
import EmptyState from "../ui/EmptyState.vue";
import { say } from "./messages.ts";

useTitle(() => say("presale.always"));
</script>

<template>
  <EmptyState
    icon="lock"
    heading="h1"
    :title="say('presale.always')"
    :text="say(userId === null ? 'presale.signIn' : 'presale.no')"
  >
    <RouterLink v-if="userId === null" class="link" :to="signInAndReturnTo($route.fullPath)">
      {{ t("signIn.title") }}
    </RouterLink>
  </EmptyState>
</template>
