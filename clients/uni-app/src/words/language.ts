import { type ComputedRef, computed, type Ref, ref } from "vue";
import { storage } from "../platform/storage.ts";
import { en, type Words } from "./en.ts";
import { zhCN } from "./zh-CN.ts";

export type Language = "zh-CN" | "en";

const storageKey = "rushgate:language";

export const language: Ref<Language> = ref(
  (storage.getItem(storageKey) ?? uni.getLocale()).startsWith("zh") ? "zh-CN" : "en",
);

export const words: ComputedRef<Words> = computed(() => (language.value === "en" ? en : zhCN));

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  storage.setItem(storageKey, choice);
}
