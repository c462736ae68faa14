<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { tierColours } from "../../../../shared/seat-map/tier-colours.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { useLoad } from "../../../api/use-load.ts";
import type { FullCampaign } from "../../../campaigns/campaign.ts";
import ImportButton from "../../../imports/ImportButton.vue";
import { t } from "../../../messages/translate.ts";
import LoadState from "../../../ui/LoadState.vue";
import HallDesigner from "./HallDesigner.vue";
import SeatDesk from "./SeatDesk.vue";

const props = defineProps<{ campaign: FullCampaign }>();
const emit = defineEmits<{ changed: [] }>();

const load = useLoad(() =>
  api.get("/v1/admin/campaigns/{id}/seats", { path: { id: props.campaign.id } }),
);
// The old layout stays meanwhile, and with it what the operator has moved or selected.
watch(
  () => props.campaign.layoutId,
  (id) => id === load.data?.id || load.reload(),
);

// The campaign is read again every few seconds, and a new map would redraw every seat.
const prices = computed(() =>
  JSON.stringify(props.campaign.items.map(({ key, price }) => ({ key, price }))),
);
const colours = computed(() => tierColours(JSON.parse(prices.value)));
const mode = ref<"design" | "manage">(props.campaign.status === "draft" ? "design" : "manage");
const isDesigning = computed(() => mode.value === "design" && can("campaigns:write"));

async function refresh(): Promise<void> {
  await load.reload();
  emit("changed");
}
</script>

<template>
  <div class="stack">
    <div v-if="can('campaigns:write')" class="row spread">
      <el-radio-group v-model="mode" :aria-label="t('seats.mode')">
        <el-radio-button value="design">{{ t("seats.design") }}</el-radio-button>
        <el-radio-button value="manage">{{ t("seats.manage") }}</el-radio-button>
      </el-radio-group>
      <ImportButton :campaign="campaign" what="seats" @done="refresh" />
    </div>
    <LoadState v-slot="{ data: layout }" :load="load">
      <HallDesigner
        v-if="can('campaigns:write')"
        v-show="isDesigning"
        :campaign="campaign"
        :layout="layout"
        :colours="colours"
        :refresh="refresh"
      />
      <SeatDesk
        v-if="!isDesigning"
        :campaign="campaign"
        :layout="layout"
        :colours="colours"
        @changed="emit('changed')"
      />
    </LoadState>
  </div>
</template>
