<script setup lang="ts">
import { shallowRef } from "vue";
import { dateTime } from "../../../../shared/format.ts";
import { api } from "../../../api/client.ts";
import { can } from "../../../api/session.ts";
import { usePages } from "../../../api/use-pages.ts";
import { t } from "../../../messages/translate.ts";
import PagedTable from "../../../ui/PagedTable.vue";
import PageHeader from "../../../ui/PageHeader.vue";
import EndShiftDialog from "./EndShiftDialog.vue";
import { figureNames, figuresOf, type Shift } from "./shift.ts";

const pages = usePages(
  (query) => api.get("/v1/admin/box-office/shifts", { query }),
  undefined,
  10_000,
);
const ending = shallowRef<Shift>();
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('section.shifts')" />
    <PagedTable :pages="pages" :label="t('section.shifts')" :empty="t('shift.none')">
      <template #head>
        <th>{{ t("role.cashier") }}</th>
        <th>{{ t("shift.began") }}</th>
        <th>{{ t("shift.ended") }}</th>
        <th v-for="name in figureNames" :key="name" class="number">
          {{ t(`shiftFigure.${name}`) }}
        </th>
      </template>
      <template #default="{ row }">
        <td class="wraps">{{ row.cashier }}</td>
        <td>{{ dateTime(row.startedAt) }}</td>
        <td v-if="row.endedAt">{{ dateTime(row.endedAt) }}</td>
        <td v-else-if="can('orders:write')">
          <el-button size="small" @click="ending = row">{{ t("shift.end") }}</el-button>
        </td>
        <td v-else>{{ t("shift.open") }}</td>
        <td v-for="(figure, name) in figuresOf(row)" :key="name" class="number">{{ figure }}</td>
      </template>
    </PagedTable>
    <EndShiftDialog
      v-if="ending"
      :shift="ending"
      @ended="pages.load.reload()"
      @close="ending = undefined"
    />
  </div>
</template>
