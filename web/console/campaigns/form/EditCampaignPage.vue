<script setup lang="ts">
import { api } from "../../api/client.ts";
import { useLoad } from "../../api/use-load.ts";
import { t } from "../../messages/translate.ts";
import LoadState from "../../ui/LoadState.vue";
import PageHeader from "../../ui/PageHeader.vue";
import CampaignWarnings from "../CampaignWarnings.vue";
import EditCampaignForm from "./EditCampaignForm.vue";

const props = defineProps<{ id: string }>();
const load = useLoad(() => api.get("/v1/admin/campaigns/{id}", { path: { id: props.id } }), {
  key: () => props.id,
});
</script>

<template>
  <PageHeader :title="t('campaigns.edit')" :lead="t('campaigns.editLead')" />
  <LoadState v-slot="{ data }" :load="load">
    <CampaignWarnings class="narrow" :campaign="data" />
    <EditCampaignForm :campaign="data" />
  </LoadState>
</template>
