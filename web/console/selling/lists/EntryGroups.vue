<script setup lang="ts">
import type { Answer } from "rushgate/client";
import { computed, shallowRef, watch } from "vue";
import { count } from "../../../shared/format.ts";
import { api } from "../../api/client.ts";
import { can } from "../../api/session.ts";
import { useNow } from "../../api/use-now.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import { useSubmit } from "../../forms/use-submit.ts";
import { t } from "../../messages/translate.ts";
import PersonLink from "../../people/PersonLink.vue";
import DataTable from "../../ui/DataTable.vue";
import ProblemAlert from "../../ui/ProblemAlert.vue";
import ExcludeDialog from "./ExcludeDialog.vue";
import { isSealed } from "./entries.ts";

type Group = Answer<"listEntryGroups">["groups"][number];

const props = defineProps<{ campaign: FullCampaign; exclusions: number }>();
const emit = defineEmits<{ excluded: [] }>();

const now = useNow();
const search = useSubmit();
const groups = shallowRef<readonly Group[]>();
const chosen = shallowRef<Group>();
const canExclude = computed(
  () =>
    can("orders:write") &&
    (props.campaign.waitlist !== null || !isSealed(props.campaign, now.value)),
);

/** The server reads every entry for this, so it is asked only on request. */
async function find(): Promise<void> {
  const path = { id: props.campaign.id };
  const found = await search.run(() =>
    api.patiently.get("/v1/admin/campaigns/{id}/entries/groups", { path }),
  );
  groups.value = found?.groups;
}

watch(
  () => props.exclusions,
  () => groups.value && find(),
);
</script>

<template>
  <section>
    <h2>{{ t("entryGroups.title") }}</h2>
    <div class="stack">
      <div class="row">
        <el-button :loading="search.isBusy" @click="find">{{ t("entryGroups.find") }}</el-button>
        <p class="muted">{{ t("entryGroups.lead") }}</p>
      </div>
      <ProblemAlert v-if="search.problem" :problem="search.problem" />
      <p v-if="groups?.length === 0" class="card muted">{{ t("entryGroups.none") }}</p>
      <DataTable v-else-if="groups" :label="t('entryGroups.title')">
        <template #head>
          <th>{{ t("entryGroups.shared") }}</th>
          <th class="number">{{ t("entryGroups.people") }}</th>
          <th>{{ t("entryGroups.who") }}</th>
          <th v-if="canExclude">{{ t("general.actions") }}</th>
        </template>
        <tr v-for="group in groups" :key="`${group.type} ${group.value}`">
          <td class="wraps">
            <p>{{ t(`entryMark.${group.type}`) }}</p>
            <code class="muted">{{ group.value }}</code>
          </td>
          <td class="number">{{ count(group.people) }}</td>
          <td class="wraps">
            <p v-for="userId in group.userIds" :key="userId"><PersonLink :user-id="userId" /></p>
            <p v-if="group.people > group.userIds.length" class="muted">
              {{ t("entryGroups.more", { number: count(group.people - group.userIds.length) }) }}
            </p>
          </td>
          <td v-if="canExclude">
            <el-button link type="danger" @click="chosen = group">{{
              t("exclusion.action")
            }}</el-button>
          </td>
        </tr>
      </DataTable>
    </div>
    <ExcludeDialog
      v-if="chosen"
      :campaign-id="campaign.id"
      :ids="chosen.ids"
      @done="emit('excluded')"
      @close="chosen = undefined"
    >
      {{ t("log.detail", { name: t(`entryMark.${chosen.type}`), value: chosen.value }) }}
    </ExcludeDialog>
  </section>
</template>
