<script setup lang="ts">
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import { t } from "../../messages/translate.ts";
import NoticeBanner from "../../ui/NoticeBanner.vue";
import { describeAudience, reachesNobody } from "./audience.ts";

const { id } = defineProps<{ id: string }>();
const audience = useLoad(() =>
  api.patiently.get("/v1/admin/campaigns/{id}/messages/audience", { path: { id } }),
);
</script>

<template>
  <NoticeBanner
    role="status"
    :title="t(reachesNobody(audience.data) ? 'holders.noneTold' : 'holders.willBeTold')"
  >
    <p v-if="audience.data">{{ describeAudience(audience.data) }}</p>
  </NoticeBanner>
</template>
