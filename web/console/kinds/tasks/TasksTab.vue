<script setup lang="ts">
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { useQuery } from "../../ui/use-query.ts";
import TaskList from "./TaskList.vue";
import TaskPanel from "./TaskPanel.vue";

defineProps<{ campaign: FullCampaign }>();
const taskKey = useQuery("task");
</script>

<template>
  <div class="stack">
    <TaskPanel v-if="taskKey" :key="taskKey" :board="campaign" :task-key="taskKey" />
    <TaskList v-else :board="campaign" />
  </div>
</template>
