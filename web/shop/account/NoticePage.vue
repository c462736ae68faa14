<script setup lang="ts">
import { shop } from "../app/shop.ts";
import { useTitle } from "../app/title.ts";
import { t } from "../messages/translate.ts";

const props = defineProps<{ notice: "terms" | "privacy" }>();

useTitle(() => t(`notice.${props.notice}`));
</script>

<template>
  <article class="stack narrow">
    <h1>{{ t(`notice.${notice}`) }}</h1>
    <p class="card typed">{{ shop?.[notice] || t("notice.none") }}</p>
  </article>
</template>
