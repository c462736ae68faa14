<script setup lang="ts">
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useLoad } from "../api/use-load.ts";
import { kinds } from "../campaigns/kinds.ts";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";
import PersonBlock from "./PersonBlock.vue";
import PersonRecords from "./PersonRecords.vue";
import PersonRefusals from "./PersonRefusals.vue";

const props = defineProps<{ person: string }>();
const load = useLoad(() => api.get("/v1/admin/person", { query: { person: props.person } }));
</script>

<template>
  <LoadState v-slot="{ data }" :load="load">
    <section class="card row spread">
      <dl class="facts">
        <template v-if="data.name">
          <dt>{{ t("people.name") }}</dt>
          <dd class="typed">{{ data.name }}</dd>
        </template>
        <template v-if="data.contact">
          <dt>{{ t("orders.contact") }}</dt>
          <dd class="typed">{{ data.contact }}</dd>
        </template>
        <template v-if="data.userId !== data.contact">
          <dt>{{ t("people.userId") }}</dt>
          <dd class="typed">{{ data.userId }}</dd>
        </template>
      </dl>
      <el-tag
        v-if="data.status !== 'known'"
        :type="data.status === 'unknown' ? 'warning' : 'info'"
        disable-transitions
        >{{
          t(`people.status.${data.status}`)
        }}</el-tag
      >
      <div v-if="can('orders:write')" class="row">
        <template v-for="({ personActions }, name) in kinds" :key="name"
          ><component
            :is="personActions"
            v-if="personActions"
            :user-id="data.userId"
            @done="load.reload()"
          /></template
        >
      </div>
    </section>
    <PersonBlock :user-id="data.userId" />
    <PersonRecords :person="data" />
    <PersonRefusals :user-id="data.userId">
      <template #empty>
        <p v-if="data.campaigns.length === 0" class="card muted">{{ t("people.nothing") }}</p>
      </template>
    </PersonRefusals>
  </LoadState>
</template>
