<script setup lang="ts">
import { chooseLanguage, language } from "../../shared/language.ts";
import { languageNames, t } from "../messages/translate.ts";
</script>

<template>
  <div class="card spread" role="radiogroup" aria-labelledby="language-title">
    <h2 id="language-title">{{ t("account.language") }}</h2>
    <label v-for="(name, code) in languageNames" :key="code" :lang="code">
      <input
        type="radio"
        name="language"
        :checked="language === code"
        @change="chooseLanguage(code)"
      >
      {{ name }}
    </label>
  </div>
</template>

<style scoped>
h2 {
  flex: 1;
}

label {
  display: flex;
  gap: 6px;
  align-items: center;
  padding-left: 8px;
  cursor: pointer;
}

input {
  width: 18px;
  height: 18px;
  margin: 0;
}
</style>
