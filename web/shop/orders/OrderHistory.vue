<script setup lang="ts">
import type { Order } from "rushgate/client";
import { computed } from "vue";
import { dateTime } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";

/** `names` replaces the usual words: one for placing the order, and one for each event since. */
const props = defineProps<{ order: Order; timeZone?: string; names?: readonly string[] }>();

const events = computed<{ name: string; at: string }[]>(() => [
  { name: t("order.placed"), at: props.order.createdAt },
  ...props.order.history.map(({ status, at }) => ({ name: t(`status.${status}`), at })),
]);
</script>

<template>
  <section class="card stack">
    <h2>{{ t("order.history") }}</h2>
    <ol>
      <li v-for="({ name, at }, index) in events" :key="index" class="spread">
        <span>{{ names?.[index] ?? name }}</span>
        <time class="muted" :datetime="at">{{ dateTime(at, timeZone) }}</time>
      </li>
    </ol>
  </section>
</template>

<style scoped>
li {
  padding: 4px 0;
  font-size: 14px;
}

li::before {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--line);
  content: "";
}

li:last-child::before {
  background: var(--brand);
}

span {
  flex: none;
  margin-right: auto;
}

time {
  text-align: right;
}
</style>
