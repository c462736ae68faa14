<script setup lang="ts">
import { computed } from "vue";
import { chooseLanguage, type Language, language } from "../../shared/language.ts";
import { languageNames } from "../messages/translate.ts";
import { pictureUrl } from "./client.ts";
import mark from "./mark.svg";
import ShopTabs from "./ShopTabs.vue";
import { shop } from "./shop.ts";

const other = computed<Language>(() => (language.value === "en" ? "zh-CN" : "en"));
</script>

<template>
  <header>
    <div class="bar">
      <RouterLink v-if="shop" class="brand" to="/">
        <img :src="shop.logo ? pictureUrl(shop.logo) : mark" alt="">
        <span>{{ shop.name }}</span>
      </RouterLink>
      <ShopTabs />
      <button type="button" :lang="other" @click="chooseLanguage(other)">
        {{ languageNames[other] }}
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  position: sticky;
  top: 0;
  z-index: 10;
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}

.bar {
  display: flex;
  gap: 16px;
  align-items: center;
  justify-content: flex-end;
  max-width: 1080px;
  height: 56px;
  margin: 0 auto;
  padding: 0 16px;
}

.brand {
  display: flex;
  gap: 10px;
  align-items: center;
  min-width: 0;
  margin-right: auto;
  font-size: 17px;
  font-weight: 700;
}

.brand img {
  max-width: 96px;
  height: 30px;
  border-radius: 7px;
  object-fit: contain;
}

.brand span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

button {
  flex: none;
  height: 34px;
  padding: 0 14px;
  border: 1px solid var(--line);
  border-radius: 17px;
  background: none;
  font-size: 13px;
  cursor: pointer;
}

@media (min-width: 760px) {
  .bar {
    height: 64px;
    padding: 0 24px;
  }
}
</style>
