<script setup lang="ts">
import { computed, ref } from "vue";
import { subjects } from "../../../src/core/fairness.ts";
import { count } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useLoad } from "../api/use-load.ts";
import { t } from "../messages/translate.ts";
import PersonLink from "../people/PersonLink.vue";
import DataTable from "../ui/DataTable.vue";
import LoadState from "../ui/LoadState.vue";
import BlockButton from "./BlockButton.vue";
import { blockedLabel, type Suspect } from "./block.ts";

const emit = defineEmits<{ block: [suspect: Suspect] }>();

const fewRows = 5;
const load = useLoad(() => api.get("/v1/admin/noisiest"), { everyMs: 2000 });
const showsAll = ref(false);
const hasMore = computed(() => subjects.some((name) => (load.data?.[name].length ?? 0) > fewRows));

function block(subject: Suspect["subject"], value: string, requests: number): void {
  emit("block", { subject, value, reason: t("noisiest.reason", { requests: count(requests) }) });
}
</script>

<template>
  <section>
    <h2>{{ t("noisiest.title") }}</h2>
    <LoadState v-slot="{ data }" :load="load">
      <div class="thirds">
        <DataTable v-for="subject in subjects" :key="subject" :label="t(`noisiest.${subject}`)">
          <template #head>
            <th>{{ t(`subject.${subject}`) }}</th>
            <th class="number">{{ t("noisiest.requests") }}</th>
            <th v-if="can('orders:write')">{{ t("general.actions") }}</th>
          </template>
          <tr
            v-for="{ value, requests } in data[subject].slice(0, showsAll ? undefined : fewRows)"
            :key="value"
          >
            <td class="wraps">
              <PersonLink v-if="subject === 'user'" :user-id="value" />
              <code v-else>{{ value }}</code>
            </td>
            <td class="number">{{ count(requests) }}</td>
            <td v-if="can('orders:write')">
              <BlockButton
                :value="blockedLabel({ subject, value })"
                @click="block(subject, value, requests)"
              />
            </td>
          </tr>
          <tr v-if="data[subject].length === 0">
            <td colspan="3" class="muted">{{ t("noisiest.none") }}</td>
          </tr>
        </DataTable>
      </div>
      <el-checkbox v-if="hasMore" v-model="showsAll">{{ t("noisiest.showAll") }}</el-checkbox>
    </LoadState>
  </section>
</template>

<style scoped>
.thirds {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  align-items: start;
  gap: 16px;
}

.thirds .wraps {
  min-width: 100px;
}
</style>
