<script setup lang="ts">
import { computed } from "vue";
import { client } from "../../../app/client.ts";
import { usePages } from "../../../app/pages.ts";
import { tell } from "./messages.ts";

const { list } = usePages(() => client.get("/v1/tickets/received", { query: { limit: 3 } }));
const titles = computed<string[]>(() => [
  ...new Set(list.value?.data.map(({ performance }) => performance.title)),
]);
</script>

<template>
  <RouterLink v-if="titles.length > 0" class="card spread" to="/tickets">
    <div>
      <h2>{{ tell("received.title") }}</h2>
      <p class="muted">{{ titles.join(" · ") }}{{ list?.nextCursor && " …" }}</p>
    </div>
    <VanIcon name="arrow" color="var(--muted)" aria-hidden="true" />
  </RouterLink>
</template>
