<script setup lang="ts">
import type { Order } from "rushgate/client";
import { dateTime } from "../../../shared/format.ts";
import StatusTag from "../../ui/StatusTag.vue";
import { say } from "./messages.ts";
import WorkPicture from "./WorkPicture.vue";

defineProps<{ submissions: NonNullable<Order["work"]>["submissions"]; timeZone?: string }>();
</script>

<template>
  <section class="card stack">
    <h2>{{ say("submit.earlier") }}</h2>
    <ol class="stack">
      <li
        v-for="({ at, note, picture, rejection }, index) in submissions"
        :key="index"
        class="spread"
      >
        <div>
          <time class="muted" :datetime="at">{{ dateTime(at, timeZone) }}</time>
          <p v-if="note" class="typed">{{ note }}</p>
          <p v-if="rejection !== null" class="muted typed">
            <StatusTag tone="bad">{{ say("status.sentBack") }}</StatusTag> {{ rejection }}
          </p>
        </div>
        <WorkPicture v-if="picture" :id="picture" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
li {
  align-items: start;
}

li + li {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

p {
  margin-top: 4px;
}
</style>
