<script setup lang="ts">
import type { Pages } from "../app/pages.ts";
import MoreButton from "./MoreButton.vue";

/** A list that is not shown until it has an entry, a further page or a problem. */
const props = defineProps<{ title: string; pages: Pages<unknown>; isEmpty: boolean }>();

const { list, problem, isLoading, loadMore } = props.pages;
</script>

<template>
  <section v-if="!isEmpty || list?.nextCursor || problem" class="card stack">
    <h2>{{ title }}</h2>
    <ul class="stack">
      <slot />
    </ul>
    <MoreButton
      v-if="list?.nextCursor || problem"
      :busy="isLoading"
      :problem="problem"
      @press="loadMore"
    />
  </section>
</template>
