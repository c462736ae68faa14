<script setup lang="ts">
import { pictureUrl } from "../../app/client.ts";
import NotFoundPage from "../../app/NotFoundPage.vue";
import { useTitle } from "../../app/title.ts";
import { t } from "../../messages/translate.ts";
import BackLink from "../../ui/BackLink.vue";
import LoadState from "../../ui/LoadState.vue";
import { useLiveShow } from "./live-show.ts";
import { say } from "./messages.ts";
import NightCard from "./NightCard.vue";

const props = defineProps<{ id: string }>();

const { show, problem, refresh } = useLiveShow(props.id);

useTitle(() => show.value?.title);
</script>

<template>
  <div v-if="show" class="stack">
    <BackLink to="/">{{ t("nav.allSales") }}</BackLink>
    <div class="stack two-columns">
      <section class="card about">
        <img
          v-if="show.poster"
          :src="pictureUrl(show.poster)"
          :alt="say('show.poster', { title: show.title })"
        >
        <h1>{{ show.title }}</h1>
        <p v-if="show.description" class="typed">{{ show.description }}</p>
      </section>
      <section class="stack">
        <h2>{{ say("show.nights") }}</h2>
        <NightCard v-for="night in show.performances" :key="night.id" :night="night" />
      </section>
    </div>
  </div>
  <NotFoundPage v-else-if="problem?.code === 'not_found'" />
  <LoadState v-else :problem="problem" @retry="refresh" />
</template>

<style scoped>
.about {
  display: flow-root;
}

img {
  float: left;
  width: 42%;
  margin: 0 14px 6px 0;
  border-radius: 10px;
}

h1 {
  font-size: clamp(20px, 3vw, 26px);
  word-break: keep-all;
}

p {
  margin-top: 8px;
  font-size: 14px;
}

@media (min-width: 760px) {
  .two-columns {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  img {
    float: none;
    width: 100%;
    margin: 0 0 10px;
  }
}
</style>
