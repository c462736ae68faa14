<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import { dateTime } from "../../shared/format.ts";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";
import { useLoad } from "../api/use-load.ts";
import BlockDialog from "../blocks/BlockDialog.vue";
import BlockTag from "../blocks/BlockTag.vue";
import type { Block } from "../blocks/block.ts";
import LiftDialog from "../blocks/LiftDialog.vue";
import { t } from "../messages/translate.ts";
import LoadState from "../ui/LoadState.vue";

const props = defineProps<{ userId: string }>();
const load = useLoad(() => api.get("/v1/admin/blocks", { query: { value: props.userId } }));
// The search also finds a device whose id is the same.
const block = computed(() => load.data?.data.find(({ subject }) => subject === "user"));
const isBlocking = ref(false);
const toLift = shallowRef<Block>();
</script>

<template>
  <LoadState :load="load">
    <section class="card row spread" :aria-label="t('section.blocks')">
      <div v-if="block" class="row">
        <BlockTag :mode="block.mode" />
        <span class="typed">{{ block.reason }}</span>
        <span class="muted">{{
          block.expiresAt
            ? t("blocks.until", { time: dateTime(block.expiresAt) })
            : t("blocks.term.ever")
        }}</span>
      </div>
      <p v-else class="muted">{{ t("people.notBlocked") }}</p>
      <template v-if="can('orders:write')">
        <el-button v-if="block" @click="toLift = block">{{ t("blocks.lift") }}</el-button>
        <el-button v-else @click="isBlocking = true">{{ t("blocks.block") }}</el-button>
      </template>
    </section>
  </LoadState>
  <BlockDialog
    v-if="isBlocking"
    :suspect="{ subject: 'user', value: userId, reason: '' }"
    @done="load.reload()"
    @close="isBlocking = false"
  />
  <LiftDialog v-if="toLift" :block="toLift" @done="load.reload()" @close="toLift = undefined" />
</template>
