<script setup lang="ts">
import { RouterLink } from "vue-router";
import { dateTime } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import type { FullCampaign } from "./campaign.ts";

defineProps<{ id: string; pause: NonNullable<FullCampaign["pause"]> }>();
</script>

<template>
  <div class="card stack" role="status">
    <p>{{ t(`pause.${pause.cause}`, { name: pause.by, time: dateTime(pause.at) }) }}</p>
    <template v-if="pause.cause === 'mismatch'">
      <p lang="en">{{ pause.problems[0] }}</p>
      <RouterLink :to="{ name: 'campaign-audit', params: { id } }">{{
        t("pause.look")
      }}</RouterLink>
    </template>
  </div>
</template>
