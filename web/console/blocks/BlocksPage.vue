<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { dateTime } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { usePages } from "../api/use-pages.ts";
import { t } from "../messages/translate.ts";
import PersonLink from "../people/PersonLink.vue";
import PagedTable from "../ui/PagedTable.vue";
import PageHeader from "../ui/PageHeader.vue";
import SearchBox from "../ui/SearchBox.vue";
import { useQuery } from "../ui/use-query.ts";
import BlockDialog from "./BlockDialog.vue";
import BlockTag from "./BlockTag.vue";
import { type Block, blockedLabel, type Suspect } from "./block.ts";
import LiftDialog from "./LiftDialog.vue";
import NoisiestTables from "./NoisiestTables.vue";

const searched = useQuery("q");
const pages = usePages(
  (paging) =>
    api.get("/v1/admin/blocks", { query: { ...paging, value: searched.value || undefined } }),
  () => searched.value,
);
const isBlocking = ref(false);
const suspect = shallowRef<Suspect>();
const toLift = shallowRef<Block>();

function startBlocking(whom?: Suspect): void {
  suspect.value = whom;
  isBlocking.value = true;
}
</script>

<template>
  <PageHeader :title="t('section.blocks')" :lead="t('blocks.lead')">
    <el-button v-if="can('orders:write')" type="primary" @click="startBlocking()">{{
      t("blocks.add")
    }}</el-button>
  </PageHeader>
  <NoisiestTables @block="startBlocking" />
  <div>
    <h2>{{ t("blocks.inForce") }}</h2>
    <SearchBox
      v-model="searched"
      :label="t('blocks.searchBy')"
      :max-length="300"
      @repeat="pages.load.reload()"
    />
  </div>
  <PagedTable
    :pages="pages"
    :label="t('blocks.inForce')"
    :empty="t(searched ? 'blocks.noMatch' : 'blocks.none')"
  >
    <template #head>
      <th>{{ t("detail.value") }}</th>
      <th>{{ t("detail.mode") }}</th>
      <th>{{ t("detail.reason") }}</th>
      <th>{{ t("general.created") }}</th>
      <th>{{ t("detail.expiresAt") }}</th>
      <th v-if="can('orders:write')">{{ t("general.actions") }}</th>
    </template>
    <template #default="{ row }">
      <td class="wraps">
        <PersonLink v-if="row.subject === 'user'" :user-id="row.value" />
        <code v-else>{{ row.value }}</code>
        <p class="muted">{{ t(`subject.${row.subject}`) }}</p>
      </td>
      <td><BlockTag :mode="row.mode" /></td>
      <td class="wraps">{{ row.reason }}</td>
      <td>{{ dateTime(row.createdAt) }}</td>
      <td>{{ row.expiresAt ? dateTime(row.expiresAt) : t("blocks.term.ever") }}</td>
      <td v-if="can('orders:write')">
        <el-button
          link
          type="primary"
          :aria-label="t('blocks.liftNamed', { value: blockedLabel(row) })"
          @click="toLift = row"
          >{{
            t("blocks.lift")
          }}</el-button
        >
      </td>
    </template>
  </PagedTable>
  <BlockDialog
    v-if="isBlocking"
    :suspect="suspect"
    @done="pages.load.reload()"
    @close="isBlocking = false"
  />
  <LiftDialog
    v-if="toLift"
    :block="toLift"
    @done="pages.load.reload()"
    @close="toLift = undefined"
  />
</template>
