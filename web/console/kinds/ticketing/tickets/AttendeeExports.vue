<script setup lang="ts">
import { can } from "../../../api/session.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import ExportButton from "../../../imports/ExportButton.vue";
import { t } from "../../../messages/translate.ts";

defineProps<{ campaign: FullCampaign }>();
</script>

<template>
  <ExportButton :campaign-id="campaign.id" what="attendees">{{
    t("exportOf.attendees")
  }}</ExportButton>
  <ExportButton
    v-if="campaign.rules.namedTickets && can('access:manage')"
    :campaign-id="campaign.id"
    what="attendees-with-documents"
    >{{
      t("exportOf.documents")
    }}</ExportButton
  >
  <ExportButton :campaign-id="campaign.id" what="box-office">{{
    t("exportOf.boxOffice")
  }}</ExportButton>
</template>
