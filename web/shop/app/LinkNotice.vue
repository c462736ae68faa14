<script setup lang="ts">
import { t } from "../messages/translate.ts";
import NoticeBox from "../ui/NoticeBox.vue";
import { linkOutcome } from "./session.ts";
</script>

<template>
  <NoticeBox v-if="linkOutcome" class="link-notice" tone="wait" role="alert">
    {{ linkOutcome.ok ? t("signIn.switched", { name: linkOutcome.name }) : t("signIn.badLink") }}
    <button type="button" class="link" @click="linkOutcome = undefined">
      {{ t("state.dismiss") }}
    </button>
  </NoticeBox>
</template>

<style scoped>
.link-notice {
  margin-bottom: 12px;
}

button {
  padding: 0 4px;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
