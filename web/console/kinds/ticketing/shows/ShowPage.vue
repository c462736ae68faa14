<script setup lang="ts">
import { computed, shallowRef } from "vue";
import { RouterLink, useRouter } from "vue-router";
import { dateTime } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { useLoad } from "../../../api/use-load.ts";
import { useNow } from "../../../api/use-now.ts";
import { hasEnded, stockOf } from "../../../campaigns/campaign.ts";
import PhaseTag from "../../../campaigns/PhaseTag.vue";
import StockBar from "../../../campaigns/StockBar.vue";
import { t } from "../../../messages/translate.ts";
import PictureThumb from "../../../pictures/PictureThumb.vue";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import DataTable from "../../../ui/DataTable.vue";
import LinkButton from "../../../ui/LinkButton.vue";
import LoadState from "../../../ui/LoadState.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import CopyNightDialog from "./CopyNightDialog.vue";
import ShowDialog from "./ShowDialog.vue";
import ShowTakings from "./ShowTakings.vue";
import { type Night, startOf } from "./show.ts";

const props = defineProps<{ id: string }>();
const router = useRouter();
const now = useNow();
const load = useLoad(() => api.get("/v1/admin/shows/{id}", { path: { id: props.id } }), {
  key: () => props.id,
  everyMs: 10_000,
});
const published = computed(
  () => load.data?.performances.filter(({ status }) => status !== "draft") ?? [],
);
const dialog = shallowRef<"edit" | "remove" | Night>();
</script>

<template>
  <LoadState v-slot="{ data: show }" :load="load">
    <PageHeader :title="show.title">
      <el-button v-if="published.length > 0" tag="a" :href="`/shows/${id}`" target="_blank">
        {{ t("campaigns.viewInShop") }}
      </el-button>
      <template v-if="can('campaigns:write')">
        <el-button @click="dialog = 'edit'">{{ t("general.edit") }}</el-button>
        <el-button
          v-if="show.performances.length === 0"
          type="danger"
          plain
          @click="dialog = 'remove'"
        >
          {{ t("general.remove") }}
        </el-button>
        <LinkButton :to="{ name: 'new-campaign', query: { show: id } }" type="primary">
          {{ t("shows.addNight") }}
        </LinkButton>
      </template>
    </PageHeader>
    <div v-if="show.poster || show.description" class="card about">
      <PictureThumb v-if="show.poster" :id="show.poster" :size="96" :alt="t('shows.poster')" />
      <p class="typed">{{ show.description }}</p>
    </div>
    <p v-if="show.performances.length === 0" class="card muted">{{ t("shows.noNights") }}</p>
    <DataTable v-else :label="t('shows.nights')">
      <template #head>
        <th>{{ t("door.performance") }}</th>
        <th>{{ t("general.status") }}</th>
        <th>{{ t("tickets.tickets") }}</th>
        <th>{{ t("shows.onSale") }}</th>
        <th v-if="can('campaigns:write')">{{ t("general.actions") }}</th>
      </template>
      <tr v-for="night in show.performances" :key="night.id">
        <td class="wraps">
          <RouterLink :to="`/campaigns/${night.id}`">{{ startOf(night) }}</RouterLink>
          <p class="muted">{{ [night.title, night.rules.venue].filter(Boolean).join(" · ") }}</p>
        </td>
        <td><PhaseTag :campaign="night" :now="now" /></td>
        <td><StockBar :stock="stockOf(night.items)" :has-ended="hasEnded(night)" /></td>
        <td class="wraps">
          {{
            night.opensAt ? dateTime(night.opensAt, night.timeZone) : t("campaigns.whenPublished")
          }}
        </td>
        <td v-if="can('campaigns:write')">
          <el-button link type="primary" @click="dialog = night">{{ t("shows.copy") }}</el-button>
        </td>
      </tr>
    </DataTable>
    <ShowTakings v-if="published.length > 0 && can('orders:read')" :nights="published" />
    <ShowDialog
      v-if="dialog === 'edit'"
      :show="show"
      @done="load.reload()"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-else-if="dialog === 'remove'"
      :title="t('shows.remove')"
      :warning="t('shows.removeWarning', { title: show.title })"
      :action="t('general.remove')"
      :call="() => api.delete('/v1/admin/shows/{id}', { path: { id } })"
      @done="router.replace('/shows')"
      @close="dialog = undefined"
    />
    <CopyNightDialog
      v-else-if="dialog"
      :campaign="dialog"
      @done="load.reload()"
      @close="dialog = undefined"
    />
  </LoadState>
</template>

<style scoped>
.about {
  display: flex;
  gap: 16px;
}
</style>
