<script setup lang="ts">
import { Upload } from "@element-plus/icons-vue";
import { computed, ref } from "vue";
import { can } from "../api/session.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import { itemWordsOf, kinds, say } from "../campaigns/kinds.ts";
import ImportDialog from "./ImportDialog.vue";
import { type ImportName, importNeeds } from "./import-names.ts";

/** Shows nothing if the campaign's kind has no such import, or the operator may not make it. */
const { campaign, what } = defineProps<{ campaign: FullCampaign; what: ImportName }>();
const emit = defineEmits<{ done: [] }>();
const isOpen = ref(false);
const title = computed(() =>
  say(campaign, what === "items" ? `${itemWordsOf(campaign)}.import` : `importOf.${what}`),
);
</script>

<template>
  <el-button
    v-if="kinds[campaign.kind].imports.includes(what) && can(importNeeds[what])"
    :icon="Upload"
    @click="isOpen = true"
  >
    {{ title }}
  </el-button>
  <ImportDialog
    v-if="isOpen"
    :campaign="campaign"
    :what="what"
    :title="title"
    @done="emit('done')"
    @close="isOpen = false"
  />
</template>
