<script setup lang="ts">
import { computed } from "vue";
import { chooseLanguage, type Language, language } from "../../shared/language.ts";

const names: Record<Language, string> = { en: "English", "zh-CN": "中文" };
const other = computed<Language>(() => (language.value === "en" ? "zh-CN" : "en"));
</script>

<template>
  <el-button :lang="other" @click="chooseLanguage(other)">{{ names[other] }}</el-button>
</template>
