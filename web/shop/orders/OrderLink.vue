<script setup lang="ts">
import { t } from "../messages/translate.ts";

defineProps<{ no?: string }>();
</script>

<template>
  <RouterLink class="link" :to="no ? `/orders/${no}` : '/orders'">
    {{ t(no ? "news.viewOrder" : "nav.myOrders") }}
  </RouterLink>
</template>
