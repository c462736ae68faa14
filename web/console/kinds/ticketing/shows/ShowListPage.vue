<script setup lang="ts">
import { ref } from "vue";
import { RouterLink, useRouter } from "vue-router";
import { dateTime } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { usePages } from "../../../api/use-pages.ts";
import { t } from "../../../messages/translate.ts";
import PictureThumb from "../../../pictures/PictureThumb.vue";
import PagedTable from "../../../ui/PagedTable.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import ShowDialog from "./ShowDialog.vue";

const router = useRouter();
const pages = usePages((query) => api.get("/v1/admin/shows", { query }));
const isCreating = ref(false);
</script>

<template>
  <PageHeader :title="t('section.shows')" :lead="t('shows.lead')">
    <el-button v-if="can('campaigns:write')" type="primary" @click="isCreating = true">
      {{ t("shows.new") }}
    </el-button>
  </PageHeader>
  <PagedTable :pages="pages" :label="t('section.shows')" :empty="t('shows.none')">
    <template #head>
      <th>{{ t("shows.show") }}</th>
      <th>{{ t("general.created") }}</th>
    </template>
    <template #default="{ row }">
      <td>
        <div class="row">
          <PictureThumb :id="row.poster" />
          <RouterLink class="wraps" :to="`/shows/${row.id}`">{{ row.title }}</RouterLink>
        </div>
      </td>
      <td>{{ dateTime(row.createdAt) }}</td>
    </template>
  </PagedTable>
  <ShowDialog
    v-if="isCreating"
    @done="router.push(`/shows/${$event}`)"
    @close="isCreating = false"
  />
</template>
