import { computed, ref, watchEffect } from "vue";

export type Language = "zh-CN" | "en";

const storageKey = "rushgate:language";

function chosenEarlier(): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

function languageOf(tag: string | null): Language | undefined {
  if (tag?.startsWith("zh")) return "zh-CN";
  return tag?.startsWith("en") ? "en" : undefined;
}

/** The person's own choice, or else the first of the browser's languages that we speak. */
export const language = ref<Language>(
  [chosenEarlier(), ...navigator.languages].map(languageOf).find(Boolean) ?? "en",
);

/** For numbers and dates: the browser's own variety of the language, such as en-GB. */
export const locale = computed<string>(() => {
  const variety = navigator.languages.find((tag) => tag.startsWith("en"));
  return language.value === "en" ? (variety ?? "en") : language.value;
});

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  try {
    localStorage.setItem(storageKey, choice);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

watchEffect(() => {
  document.documentElement.lang = language.value;
});
