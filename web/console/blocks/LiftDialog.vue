<script setup lang="ts">
import { api } from "../api/client.ts";
import { t } from "../messages/translate.ts";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { type Block, blockedLabel } from "./block.ts";

defineProps<{ block: Block }>();
const emit = defineEmits<{ done: []; close: [] }>();
</script>

<template>
  <ConfirmDialog
    :title="t('blocks.liftTitle')"
    :warning="t('blocks.liftWarning', { value: blockedLabel(block) })"
    :action="t('blocks.lift')"
    :explanations="{ not_found: 'blocks.gone' }"
    :call="() => api.delete('/v1/admin/blocks/{id}', { path: { id: block.id } })"
    @done="emit('done')"
    @close="emit('close')"
  />
</template>
